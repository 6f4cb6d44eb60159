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
final class LineChecker {
    private static final int MOST_PROBLEMS = 8;
    private static final Pattern ENTRY = Pattern.compile(
        "[\"']?([\\w. -]{1,64}?)[\"']?\\s*=\\s*+((?:\"(?:[^\"\\\\]|\\\\.)*+\"|'[^']*+'|[^#])*+).*");
    private static final Pattern TEXT =
        Pattern.compile("'.*'|\"\"\".*|\"(?:[^\"\\\\]|\\\\[btnfr\"\\\\]|\\\\u\\p{XDigit}{4}|\\\\U\\p{XDigit}{8})*+\"");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cntrl}&&[^\\t]]");
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Z}\\p{Cf}&&[^ ]]");

    private LineChecker() { }

    static List<String> problems(byte[] file, List<Setting> settings) {
        // Only TOML's own line ends, as a lone CR is an error there.
        List<String> lines = List.of(new String(file, StandardCharsets.UTF_8).split("\\r?\\n"));
        List<String> problems = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < lines.size() && problems.size() < MOST_PROBLEMS; i++) {
            String line = lines.get(i);
            String control = firstOf(CONTROL, line);
            String problem = control == null ? problem(line.trim(), settings, seen)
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

    private static String problem(String line, List<Setting> settings, Set<String> seen) {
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
        Setting setting = settings.stream().filter(each -> each.key().equals(name)).findFirst().orElse(null);
        if (setting == null) {
            return "there is no setting `" + name + "`" + settings.stream().map(Setting::key)
                .filter(key -> likeness(key, name) > 0).max(Comparator.comparingLong(key -> likeness(key, name)))
                .map(key -> " (did you mean `" + key + "`?)").orElse("");
        }
        String need = seen.add(name) ? unmetNeed(setting, entry.group(2).trim()) : "given only once";
        return need == null ? null : name + " must be " + need;
    }

    /** What the value must be, or null if it is that. The value is not quoted, as it may be a token. */
    private static String unmetNeed(Setting setting, String value) {
        if (setting.fallback() instanceof String) {
            return TEXT.matcher(value).matches() ? null : "text in quotes, and in single quotes if it has a backslash";
        }
        if (setting.fallback() instanceof Boolean) {
            return value.matches("true|false|\"(?i:true|false)\"") ? null : setting.need();
        }
        String fraction = setting.fallback() instanceof Integer ? "" : "(\\.\\d+)?([eE][-+]?\\d+)?";
        boolean fits = value.matches("[-+]?\\d[\\d_]*" + fraction)
            && setting.isInRange(Double.parseDouble(value.replace("_", "")));
        return fits ? null : setting.need();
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
