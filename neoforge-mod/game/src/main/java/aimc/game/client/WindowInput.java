package aimc.game.client;

import aimc.core.client.control.ClientControl;
import net.minecraft.client.Minecraft;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWCharModsCallbackI;
import org.lwjgl.glfw.GLFWCursorPosCallbackI;
import org.lwjgl.glfw.GLFWKeyCallbackI;
import org.lwjgl.glfw.GLFWMouseButtonCallbackI;
import org.lwjgl.glfw.GLFWScrollCallbackI;

/**
 * Stands between GLFW and the game's callbacks. What passes through is the player's own input. What is given straight
 * to the callbacks takes the same path from there, NeoForge's events included.
 */
final class WindowInput {
    private final Minecraft game = Minecraft.getInstance();
    private final long window = game.getWindow().getWindow();
    private final GLFWKeyCallbackI keys;
    private final GLFWCharModsCallbackI characters;
    private final GLFWMouseButtonCallbackI buttons;
    private final GLFWCursorPosCallbackI pointer;
    private final GLFWScrollCallbackI wheel;

    /** On the game's thread. Setting a callback gives the one before it. */
    WindowInput(ClientControl control) {
        keys = GLFW.glfwSetKeyCallback(window, null);
        characters = GLFW.glfwSetCharModsCallback(window, null);
        buttons = GLFW.glfwSetMouseButtonCallback(window, null);
        pointer = GLFW.glfwSetCursorPosCallback(window, null);
        wheel = GLFW.glfwSetScrollCallback(window, null);
        GLFW.glfwSetCharModsCallback(window, characters);
        GLFW.glfwSetKeyCallback(window, (source, code, scanCode, action, modifiers) -> {
            if (action != GLFW.GLFW_RELEASE) {
                control.playerActed();
            }
            keys.invoke(source, code, scanCode, action, modifiers);
        });
        GLFW.glfwSetMouseButtonCallback(window, (source, code, action, modifiers) -> {
            if (action != GLFW.GLFW_RELEASE) {
                control.playerActed();
            }
            buttons.invoke(source, code, action, modifiers);
        });
        GLFW.glfwSetCursorPosCallback(window, (source, x, y) -> {
            if (game.isWindowActive()) {
                control.playerMovedMouse(x, y, game.mouseHandler.isMouseGrabbed());
            }
            pointer.invoke(source, x, y);
        });
        GLFW.glfwSetScrollCallback(window, (source, x, y) -> {
            control.playerActed();
            wheel.invoke(source, x, y);
        });
    }

    void key(int code, boolean down, int modifiers) {
        keys.invoke(window, code, GLFW.glfwGetKeyScancode(code), action(down), modifiers);
    }

    void button(int code, boolean down, int modifiers) {
        buttons.invoke(window, code, action(down), modifiers);
    }

    void type(int codePoint) {
        characters.invoke(window, codePoint, 0);
    }

    /** GLFW's x runs to the left. */
    void scroll(double right, double up) {
        wheel.invoke(window, -right, up);
    }

    /** In the window's own units. The game drags only in an active window, and may ignore a first move. */
    void point(double x, double y) {
        boolean active = game.isWindowActive();
        game.setWindowActive(true);
        try {
            pointer.invoke(window, game.mouseHandler.xpos(), game.mouseHandler.ypos());
            pointer.invoke(window, x, y);
            game.mouseHandler.handleAccumulatedMovement();
        } finally {
            game.setWindowActive(active);
        }
    }

    private static int action(boolean down) {
        return down ? GLFW.GLFW_PRESS : GLFW.GLFW_RELEASE;
    }
}
