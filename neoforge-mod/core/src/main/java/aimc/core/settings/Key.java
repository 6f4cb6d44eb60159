package aimc.core.settings;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/** A setting, of the type of its {@code fallback}. Only a number has a range. */
record Key(String name, Object fallback, double min, double max) {
    private static final Pattern TEXT =
        Pattern.compile("'.*'|\"\"\".*|\"(?:[^\"\\\\]|\\\\[btnfr\"\\\\]|\\\\u\\p{XDigit}{4}|\\\\U\\p{XDigit}{8})*+\"");

    /** What the value must be, or null if it is that. The value is not quoted, as it may be a token. */
    String unmetNeed(String value) {
        if (fallback instanceof Boolean) {
            return value.matches("true|false|\"(?i:true|false)\"") ? null : "true or false";
        }
        if (fallback instanceof String) {
            return TEXT.matcher(value).matches() ? null : "text in quotes, and in single quotes if it has a backslash";
        }
        boolean whole = fallback instanceof Integer;
        boolean readable = value.matches("[-+]?\\d[\\d_]*" + (whole ? "" : "(\\.\\d+)?([eE][-+]?\\d+)?"));
        double number = readable ? Double.parseDouble(value.replace("_", "")) : Double.NaN;
        return number >= min && number <= max ? null
            : (whole ? "a whole number" : "a number") + " from " + plain(min) + " to " + plain(max);
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
