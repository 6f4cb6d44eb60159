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
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cntrl}&&[^\\t]]");
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Z}\\p{Cf}&&[^ ]]");

    private Lines() { }

    static List<String> problems(byte[] file, List<Key> keys) {
        // Only TOML's own line ends, as a lone CR is an error there.
        List<String> lines = List.of(new String(file, StandardCharsets.UTF_8).split("\\r?\\n"));
        List<String> problems = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < lines.size() && problems.size() < MOST_PROBLEMS; i++) {
            String line = lines.get(i);
            String control = firstOf(CONTROL, line);
            String problem = control == null ? problem(line.trim(), keys, seen)
                : "it has the control character " + control + ", and lines must end in LF or CRLF";
            if (problem != null) {
                String unseen = firstOf(UNSEEN, line);
                problems.add("line " + (i + 1) + ": " + problem
                    + (unseen == null ? "" : " (it has the invisible character " + unseen + ")"));
            }
        }
        return problems;
    }

    private static String firstOf(Pattern characters, String line) {
        Matcher found = characters.matcher(line);
        return found.find() ? String.format("U+%04X", line.codePointAt(found.start())) : null;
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
        String need = seen.add(name) ? key.unmetNeed(entry.group(2).trim()) : "given only once";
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
