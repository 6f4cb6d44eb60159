package aimc.core.settings;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Says what is wrong with the lines of a settings file, which has no tables or lists. */
final class Lines {
    private static final int MOST_PROBLEMS = 8;
    private static final Pattern ENTRY = Pattern.compile(
        "[\"']?([\\w. -]{1,64}?)[\"']?\\s*=\\s*+((?:\"(?:[^\"\\\\]|\\\\.)*+\"|'[^']*+'|[^#])*+).*");

    private Lines() { }

    static List<String> problems(byte[] file, List<Key> keys) {
        List<String> lines = new String(file, StandardCharsets.UTF_8).lines().map(String::strip).toList();
        List<String> problems = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < lines.size() && problems.size() < MOST_PROBLEMS; i++) {
            String problem = problem(lines.get(i), keys, seen);
            if (problem != null) {
                problems.add("line " + (i + 1) + ": " + problem);
            }
        }
        return problems;
    }

    private static String problem(String line, List<Key> keys, Set<String> seen) {
        if (line.contains("\uFFFD")) {
            return "it is not UTF-8";
        }
        if (line.isEmpty() || line.startsWith("#")) {
            return null;
        }
        Matcher entry = ENTRY.matcher(line);
        if (!entry.matches()) {
            return "it must be like `key = value`, with no [section]";
        }
        String name = entry.group(1);
        Key key = keys.stream().max(Comparator.comparingLong(each -> likeness(each.name(), name))).orElseThrow();
        key = keys.stream().filter(each -> each.name().equals(name)).findFirst().orElse(key);
        if (!key.name().equals(name)) {
            boolean close = likeness(key.name(), name) > 0;
            return "there is no setting `" + name + "`" + (close ? " (did you mean `" + key.name() + "`?)" : "");
        }
        String need = seen.add(name) ? key.unmetNeed(entry.group(2).strip()) : "given only once";
        return need == null ? null : name + " must be " + need;
    }

    /** Above 0 if they share more than half of their pairs of letters. */
    private static long likeness(String one, String other) {
        List<String> ours = pairs(one);
        List<String> theirs = pairs(other);
        return 4 * ours.stream().filter(theirs::contains).count() - ours.size() - theirs.size();
    }

    private static List<String> pairs(String name) {
        String word = " " + name.toLowerCase(Locale.ROOT).replaceAll("[_ -]", "") + " ";
        return IntStream.range(1, word.length()).mapToObj(i -> word.substring(i - 1, i + 1)).toList();
    }
}
