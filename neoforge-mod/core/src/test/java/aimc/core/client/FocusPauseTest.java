package aimc.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class FocusPauseTest implements FocusPause.Window {
    private final FocusPause pause = new FocusPause(this);
    private boolean focused;
    private boolean option = true;
    private Object screen;

    /** The game opens its menu during a frame, if it is in the background and nothing else is open. */
    private void frame(boolean working) {
        boolean own = option;
        pause.beforeFrame(working);
        if (!focused && option && screen == null) {
            screen = new Menu();
        }
        pause.afterFrame();
        assertEquals(own, option, "between frames the option may be saved");
    }

    @Test
    void theGameRunsInTheBackgroundOnlyWhileATaskDoes() {
        frame(true);
        assertNull(screen);
        frame(false);
        assertTrue(showsPauseMenu());
    }

    @Test
    void eachTaskLiftsThePauseThatLostFocusBrought() {
        for (int task = 0; task < 2; task++) {
            frame(false);
            frame(false);
            assertTrue(showsPauseMenu());
            frame(true);
            assertNull(screen);
        }
    }

    @Test
    void aPauseThatThePlayerAskedForStays() {
        frame(false);
        screen = new Menu();
        frame(false);
        frame(true);
        assertTrue(showsPauseMenu());
    }

    @Test
    void theMenuDoesNotVanishUnderAPlayerWhoHasComeBack() {
        frame(false);
        focused = true;
        frame(true);
        assertTrue(showsPauseMenu());
        focused = false;
        frame(true);
        assertNull(screen);
    }

    @Test
    void aMenuThatThePlayerHasUsedIsTheirs() {
        frame(false);
        Object menu = screen;
        screen = "options";
        frame(true);
        screen = menu;
        frame(true);
        assertTrue(showsPauseMenu());
    }

    @Test
    void togglingTheOptionDuringATaskIsKept() {
        frame(true);
        option = false;
        frame(true);
        frame(false);
        assertFalse(option);
        assertNull(screen);
    }

    private static final class Menu { }

    @Override
    public boolean isFocused() {
        return focused;
    }

    @Override
    public boolean pausesOnLostFocus() {
        return option;
    }

    @Override
    public void setPausesOnLostFocus(boolean on) {
        option = on;
    }

    @Override
    public Object screen() {
        return screen;
    }

    @Override
    public boolean showsPauseMenu() {
        return screen instanceof Menu;
    }

    @Override
    public void closeScreen() {
        screen = null;
    }
}
