package aimc.core.port.client;

import java.util.List;

/**
 * The window, keyboard and mouse of a player's client. Called on the game's thread; a method that cannot do its work
 * throws a {@code Refusal}. Codes and modifiers are GLFW's, and places are in the GUI's units, from the top left.
 */
public interface Frontend {
    /** What this client lacks, for every answer, or null. */
    String note();

    View view();

    Pixels pixels();

    void key(int code, boolean down, int modifiers);

    void button(int code, boolean down, int modifiers);

    /** Only with a screen open. */
    void point(double x, double y);

    /** Only with a screen open. */
    void type(int codePoint);

    /** Degrees to the right and down. Only in a world, with no screen open. */
    void turn(double right, double down);

    void scroll(double right, double up);

    /** These two leave any world first, and may return before the player is in the new one. */
    void joinServer(String address);

    void openWorld(String folder);

    /** {@code screen} and {@code player} may be null. */
    record View(
        int width, int height, double pointerX, double pointerY, boolean focused, boolean paused, Screen screen,
        Avatar player
    ) { }

    record Screen(String type, String title, List<Widget> widgets) { }

    /** A button, a field or a slot, by its middle. */
    record Widget(String type, String text, int x, int y, int width, boolean active) { }

    record Avatar(
        String name, String level, String weather, double x, double y, double z, float yaw, float pitch, float health,
        int hotbarSlot, String holding
    ) {
        /** The game's client counts every whole turn in its yaw. */
        public Avatar {
            yaw = (float) Math.IEEEremainder(yaw, 360);
        }
    }

    /** Rows from the top. Red is in a pixel's lowest byte, then green and blue. */
    record Pixels(int width, int height, int[] colours) { }
}
