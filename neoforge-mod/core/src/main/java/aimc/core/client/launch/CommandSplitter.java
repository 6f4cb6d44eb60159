package aimc.core.client.launch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a configured command. No shell reads it: quotes group, and a backslash is plain, for Windows paths. */
final class CommandSplitter {
    /** A single quote inside a word is an apostrophe, as in C:\O'Brien. */
    private static final Pattern WORD = Pattern.compile("\\G\\s*+(?:'([^']*+)'|(?!')((?:\"[^\"]*+\"|[^\\s\"]++)++))");

    private CommandSplitter() { }

    /** Empty if a quote is left open. */
    static Optional<List<String>> split(String command) {
        List<String> words = new ArrayList<>();
        Matcher word = WORD.matcher(command);
        int end = 0;
        while (word.find()) {
            words.add(word.group(1) != null ? word.group(1) : word.group(2).replace("\"", ""));
            end = word.end();
        }
        return command.substring(end).isBlank() ? Optional.of(words) : Optional.empty();
    }
}
