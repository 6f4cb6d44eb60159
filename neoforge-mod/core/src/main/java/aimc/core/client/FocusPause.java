package aimc.core.client;

/**
 * Keeps a single-player game running while its window is in the background and the agent has a task.
 *
 * <p>The game reads its option to pause on lost focus while it draws a frame, and saves or toggles it only between
 * frames. So the option is off for the span of each such frame, and is the player's own at all other times.
 */
public final class FocusPause {
    /** The game's window. */
    public interface Window {
        boolean isFocused();

        boolean pausesOnLostFocus();

        void setPausesOnLostFocus(boolean on);

        /** Whatever is open over the world, or null. */
        Object screen();

        boolean showsPauseMenu();

        void closeScreen();
    }

    private final Window window;
    private boolean overridden;
    private boolean mayPauseItself;
    /** The menu that the game opened by itself, for as long as it shows. */
    private Object unaskedMenu;

    public FocusPause(Window window) {
        this.window = window;
    }

    /** {@code working} is whether a task runs in a world that a pause would stop, or a host uses the client. */
    public void beforeFrame(boolean working) {
        restore();
        if (window.screen() != unaskedMenu) {
            unaskedMenu = null;
        }
        boolean away = !window.isFocused();
        if (working && away && unaskedMenu != null) {
            window.closeScreen();
        }
        if (working && away && window.pausesOnLostFocus()) {
            overridden = true;
            window.setPausesOnLostFocus(false);
        }
        mayPauseItself = away && window.screen() == null;
    }

    public void afterFrame() {
        restore();
        // Keys are read between frames, so a menu that opened during one was not asked for.
        if (mayPauseItself && window.showsPauseMenu()) {
            unaskedMenu = window.screen();
        }
        mayPauseItself = false;
    }

    private void restore() {
        if (overridden) {
            overridden = false;
            window.setPausesOnLostFocus(true);
        }
    }
}
