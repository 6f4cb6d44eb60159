package aimc.sandbox.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TickControlTest {
    private final TickControl control = new TickControl();

    @ParameterizedTest
    @CsvSource({"freeze, step, 1, false", "freeze, step  3t, 3, false", "freeze, sprint 5, 5, true",
        "unfreeze, sprint 2, 2, true"})
    void aCountRunsItsTicksAndLeavesTheGameAsItWas(String before, String command, int ticks, boolean sprints) {
        control.run(before);
        assertTrue(control.run(command).endsWith(" " + ticks + " tick(s)"));
        for (int tick = 0; tick < ticks; tick++) {
            assertTrue(control.isCounting() && !control.isStill());
            assertEquals(sprints, control.isSprinting());
            control.ticked();
        }
        assertFalse(control.isCounting() || control.isSprinting());
        assertEquals(before.equals("freeze"), control.isStill());
    }

    @Test
    void freezingEndsACount() {
        control.run("sprint 100");
        control.run("freeze");
        assertTrue(control.isStill());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "step", "rate 40", "freeze now", "sprint", "sprint 0", "sprint -1", "sprint 1000001",
        "sprint 99999999999", "sprint 1 2"})
    void aWrongCommandChangesNothing(String command) {
        assertThrows(IllegalArgumentException.class, () -> control.run(command));
        assertFalse(control.isStill() || control.isCounting());
    }
}
