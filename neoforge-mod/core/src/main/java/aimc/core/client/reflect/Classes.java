package aimc.core.client.reflect;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds classes, and their members of any visibility. */
final class Classes {
    private static final ClassLoader LOADER = Classes.class.getClassLoader();

    private Classes() { }

    /** By full name, or else each class of that simple name. */
    static List<Class<?>> named(String name) {
        Optional<Class<?>> exact = load(name).or(() -> load("java.lang." + name));
        if (exact.isPresent() || name.isEmpty() || !Character.isUpperCase(name.charAt(0))) {
            return exact.stream().toList();
        }
        ModuleLayer layer = Optional.ofNullable(Classes.class.getModule().getLayer()).orElse(ModuleLayer.boot());
        return Stream.concat(packages(layer), Stream.of(LOADER.getDefinedPackages()).map(Package::getName)).distinct()
            .sorted().flatMap(each -> load(each + "." + name.replace('.', '$')).stream()).toList();
    }

    private static Stream<String> packages(ModuleLayer layer) {
        return Stream.concat(layer.modules().stream().flatMap(module -> module.getPackages().stream()),
            layer.parents().stream().flatMap(Classes::packages));
    }

    /** A nested class may be written with dots. */
    private static Optional<Class<?>> load(String name) {
        try {
            return Optional.of(Class.forName(name, false, LOADER));
        } catch (ClassNotFoundException | LinkageError e) {
            String nested = name.replaceFirst("^(.*\\b[A-Z]\\w*)\\.([^.]+)$", "$1\\$$2");
            return nested.equals(name) ? Optional.empty() : load(nested);
        }
    }

    /** The class, its superclasses, and then their interfaces. */
    static List<Class<?>> lineage(Class<?> type) {
        List<Class<?>> all = new ArrayList<>();
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            all.add(each);
        }
        for (int i = 0; i < all.size(); i++) {
            Stream.of(all.get(i).getInterfaces()).filter(each -> !all.contains(each)).forEach(all::add);
        }
        return all;
    }

    static Stream<Field> fields(Class<?> type) {
        return lineage(type).stream().flatMap(each -> Stream.of(each.getDeclaredFields()));
    }

    static List<Executable> constructors(Class<?> type) {
        return Stream.<Executable>of(type.getDeclaredConstructors()).filter(each -> !each.isSynthetic()).toList();
    }

    /** One for each signature. A hidden class's method is reached through the public type that it overrides. */
    static List<Executable> methods(Class<?> type) {
        Map<List<Object>, Executable> found = new LinkedHashMap<>();
        for (Class<?> owner : lineage(type)) {
            Stream.of(owner.getDeclaredMethods()).filter(each -> !each.isSynthetic())
                .filter(each -> owner == type || !owner.isInterface() || !isStatic(each))
                .sorted(Comparator.comparing(Classes::signature))
                .forEach(method -> found.merge(List.of(method.getName(), List.of(method.getParameterTypes())), method,
                    (first, later) -> first.trySetAccessible() || !later.trySetAccessible() ? first : later));
        }
        return List.copyOf(found.values());
    }

    static boolean isStatic(Member member) {
        return Modifier.isStatic(member.getModifiers());
    }

    static String signature(Member member) {
        String start = isStatic(member) ? "static " : "";
        if (member instanceof Field field) {
            return start + field.getType().getTypeName() + " " + field.getName();
        }
        return (member instanceof Constructor ? "new" : start + ((Method) member).getReturnType().getTypeName()) + " "
            + member.getName() + Stream.of(((Executable) member).getParameterTypes()).map(Class::getTypeName)
                .collect(Collectors.joining(", ", "(", ")"));
    }
}
