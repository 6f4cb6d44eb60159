package aimc.contract;

import aimc.core.port.Hooks;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Stands in for the core, and keeps the arguments of each call that the game makes. */
final class HookLog implements InvocationHandler {
    private final Map<String, List<List<Object>>> calls = new HashMap<>();
    private Boolean answer = false;

    Hooks listener() {
        return (Hooks) Proxy.newProxyInstance(Hooks.class.getClassLoader(), new Class<?>[] {Hooks.class}, this);
    }

    void answer(boolean yes) {
        answer = yes;
    }

    List<List<Object>> callsOf(String hook) {
        if (Stream.of(Hooks.class.getMethods()).map(Method::getName).noneMatch(hook::equals)) {
            throw new IllegalArgumentException("there is no hook called " + hook);
        }
        return List.copyOf(calls.getOrDefault(hook, List.of()));
    }

    @Override
    public Object invoke(Object proxy, Method hook, Object[] arguments) {
        calls.computeIfAbsent(hook.getName(), name -> new ArrayList<>())
            .add(arguments == null ? List.of() : Arrays.asList(arguments));
        return hook.getReturnType() == boolean.class ? answer : null;
    }
}
