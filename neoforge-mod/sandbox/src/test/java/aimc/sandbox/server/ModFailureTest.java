package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;

import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.sandbox.entity.Entity;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One body throws, as it would with a faulty modded item. */
class ModFailureTest {
    private final Rig rig = new Rig();
    private final List<Throwable> failures = new ArrayList<>();
    private String failing = "";

    ModFailureTest() {
        rig.world.onFailure((line, cause) -> failures.add(cause));
        Body real = rig.body(rig.bob);
        rig.server.bodyLoaded((Body) Proxy.newProxyInstance(Body.class.getClassLoader(), new Class<?>[] {Body.class},
            (proxy, method, arguments) -> {
                if (method.getName().equals(failing)) {
                    throw failing.equals("digRate") ? new NoSuchMethodError("mod") : new IllegalStateException("mod");
                }
                return method.invoke(real, arguments);
            }));
    }

    @ParameterizedTest
    @ValueSource(strings = {"digRate", "inventory", "motion", "dimension", "configure", "isBurning"})
    void itsTaskEndsAndTheOthersCarryOn(String method) {
        Host alex = rig.join("Alex");
        Entity ann = alex.spawn("Ann");
        rig.world.teleport(ann, new Vec(4.5, 64, 0.5));
        rig.steve.ask("type: task, label: mine");
        rig.steve.start(Rig.dig(1, 63, 0, "stone"));
        failing = method;
        assertEquals("ok", alex.run(Rig.walk(5, 6, 7, 8)));
        assertEquals(new Pos(8, 64, 0), ann.position().cell());
        assertEquals(List.of("1.0 threw"), rig.steve.outcomes());
        assertEquals(List.of("mod"), failures.stream().map(Throwable::getMessage).toList());
        assertEquals(List.of("Steve: Your agent has stopped: the game or a mod failed; the server's log has the cause"),
            rig.told);

        failing = "";
        assertEquals("ok", rig.steve.run(Rig.walk(1, 2)));
    }

    @Test
    void aRequestThatFailsIsAnswered() {
        failing = "rename";
        assertEquals("threw", rig.steve.ask("type: rename, name: Robert"));
        assertEquals(1, failures.size());
    }
}
