package aimc.core.client.reflect;

import aimc.core.client.reflect.Value.Fit;
import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Chooses among methods or constructors much as the compiler would. */
final class Overloads {
    private Overloads() { }

    /** Those that suit the arguments best: none, one, or several that cannot be told apart. */
    static List<Executable> best(List<Executable> all, List<Value> arguments) {
        for (Fit worst : List.of(Fit.EXACT, Fit.BOXED, Fit.CONVERTED)) {
            List<Executable> found = mostSpecific(all, each -> fits(each, arguments, worst));
            if (!found.isEmpty()) {
                return found;
            }
        }
        return mostSpecific(all, each -> each.isVarArgs() && fits(each, packed(each, arguments), Fit.CONVERTED));
    }

    static Object[] convert(Executable chosen, List<Value> arguments) {
        List<Value> values = fits(chosen, arguments, Fit.CONVERTED) ? arguments : packed(chosen, arguments);
        return IntStream.range(0, values.size()).mapToObj(i -> values.get(i).as(chosen.getParameterTypes()[i]))
            .toArray();
    }

    private static List<Value> packed(Executable variadic, List<Value> arguments) {
        int fixed = Math.min(variadic.getParameterCount() - 1, arguments.size());
        List<Value> values = new ArrayList<>(arguments.subList(0, fixed));
        values.add(Value.listOf(arguments.subList(fixed, arguments.size())));
        return values;
    }

    private static boolean fits(Executable candidate, List<Value> arguments, Fit worst) {
        Class<?>[] types = candidate.getParameterTypes();
        return types.length == arguments.size()
            && IntStream.range(0, types.length).allMatch(i -> arguments.get(i).fit(types[i]).compareTo(worst) <= 0);
    }

    private static List<Executable> mostSpecific(List<Executable> all, Predicate<Executable> applies) {
        List<Executable> found = all.stream().filter(applies).toList();
        return found.stream()
            .filter(each -> found.stream().noneMatch(other -> !other.equals(each) && isNarrower(other, each))).toList();
    }

    private static boolean isNarrower(Executable one, Executable other) {
        Class<?>[] narrow = one.getParameterTypes();
        Class<?>[] wide = other.getParameterTypes();
        return narrow.length == wide.length && IntStream.range(0, wide.length).allMatch(i -> {
            boolean spread = i == wide.length - 1 && one.isVarArgs() && other.isVarArgs();
            return spread ? Value.isSubtype(narrow[i].getComponentType(), wide[i].getComponentType())
                : Value.isSubtype(narrow[i], wide[i]);
        });
    }
}
