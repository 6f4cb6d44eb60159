package aimc.contract;

import java.lang.reflect.Method;

/** One case of the contract. */
public record Case(Class<? extends Scene> subject, Method method) {
    public String name() {
        return subject.getSimpleName() + "." + method.getName();
    }

    /** Nothing happens on the stage until the result is advanced. */
    public Timeline start(Stage stage) {
        try {
            Scene scene = subject.getConstructor().newInstance();
            return scene.start(name(), stage, () -> runIn(scene));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(subject + " needs a public constructor with no arguments", e);
        }
    }

    private void runIn(Scene scene) {
        try {
            method.invoke(scene);
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
        }
    }
}
