package aimc.core.settings;

import java.math.BigDecimal;

/**
 * One key of a settings file.
 *
 * @param fallback its default, which also gives its type: a Boolean, a String, or an Integer or a Double with a range
 * @param about what it does, for the comment in the file
 */
public record Setting(String key, Object fallback, double min, double max, String about) {
    /** False for NaN. */
    public boolean isInRange(double number) {
        return number >= min && number <= max;
    }

    /** What a value must be, as in "a whole number from 1 to 9". */
    public String need() {
        if (fallback instanceof Number) {
            return (fallback instanceof Integer ? "a whole number" : "a number") + " from " + plain(min) + " to "
                + plain(max);
        }
        return fallback instanceof Boolean ? "true or false" : "one line of text";
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
