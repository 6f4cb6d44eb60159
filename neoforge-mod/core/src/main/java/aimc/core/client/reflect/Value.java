package aimc.core.client.reflect;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An argument, with the type that it would have as a literal in Java: primitive for a number or a boolean, and null
 * for null. A JSON list has the type {@code Value[]}.
 */
record Value(Object object, Class<?> type) {
    /** How well it suits a parameter, from best to worst. The first two are Java's own phases. */
    enum Fit { EXACT, BOXED, CONVERTED, NONE }

    private static final List<Class<?>> WIDENING =
        List.of(byte.class, short.class, int.class, long.class, float.class, double.class);

    static Value ofNumber(String text) {
        BigDecimal number = new BigDecimal(text);
        int bits = text.matches("-?\\d+") ? number.toBigInteger().bitLength() : Long.SIZE;
        return bits < Integer.SIZE ? new Value(number.intValue(), int.class)
            : bits < Long.SIZE ? new Value(number.longValue(), long.class)
            : new Value(number.doubleValue(), double.class);
    }

    static Value listOf(List<Value> parts) {
        return new Value(parts.toArray(Value[]::new), Value[].class);
    }

    static boolean isSubtype(Class<?> from, Class<?> to) {
        int rank = WIDENING.indexOf(from == char.class ? int.class : from);
        return to.isAssignableFrom(from) || rank >= 0 && WIDENING.indexOf(to) >= rank;
    }

    Fit fit(Class<?> wanted) {
        if (type == null) {
            return wanted.isPrimitive() ? Fit.NONE : Fit.EXACT;
        } else if (object instanceof Value[] parts) {
            boolean fits = wanted.isArray()
                ? Stream.of(parts).allMatch(part -> part.fit(wanted.getComponentType()) != Fit.NONE)
                : wanted.isAssignableFrom(ArrayList.class);
            return fits ? Fit.CONVERTED : Fit.NONE;
        } else if (isSubtype(type, wanted)) {
            return Fit.EXACT;
        }
        return wanted.isInstance(object) ? Fit.BOXED : converted(wanted) == null ? Fit.NONE : Fit.CONVERTED;
    }

    /** For a type that it fits. Reflection widens and unboxes by itself. */
    Object as(Class<?> wanted) {
        if (!(object instanceof Value[] parts)) {
            return fit(wanted) == Fit.CONVERTED ? converted(wanted) : object;
        } else if (!wanted.isArray()) {
            return Stream.of(parts).map(part -> part.as(Object.class)).collect(Collectors.toCollection(ArrayList::new));
        }
        Object array = Array.newInstance(wanted.getComponentType(), parts.length);
        for (int i = 0; i < parts.length; i++) {
            Array.set(array, i, parts[i].as(wanted.getComponentType()));
        }
        return array;
    }

    /** Null where that would change what it means. */
    private Object converted(Class<?> wanted) {
        Class<?> plain = MethodType.methodType(wanted).unwrap().returnType();
        if (object instanceof String text) {
            return plain == char.class && text.length() == 1 ? (Object) text.charAt(0) : constant(wanted, text);
        }
        if (!(object instanceof Number number) || !type.isPrimitive() || !WIDENING.contains(plain)) {
            return null;
        }
        Number result = List.<Number>of(number.byteValue(), number.shortValue(), number.intValue(), number.longValue(),
            number.floatValue(), number.doubleValue()).get(WIDENING.indexOf(plain));
        boolean same = result instanceof Float single ? single.isInfinite() == Double.isInfinite(number.doubleValue())
            : result.doubleValue() == number.doubleValue();
        return same ? result : null;
    }

    private static Object constant(Class<?> type, String name) {
        return !type.isEnum() ? null
            : Stream.of(type.getEnumConstants()).filter(each -> ((Enum<?>) each).name().equals(name)).findFirst()
                .orElse(null);
    }

    @Override
    public String toString() {
        return type == null ? "null" : type == Value[].class ? "a list" : type.getTypeName();
    }
}
