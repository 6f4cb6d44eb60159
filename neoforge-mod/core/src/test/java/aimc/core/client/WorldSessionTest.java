package aimc.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import aimc.core.content.Catalog;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class WorldSessionTest {
    private final ClientLink link = new ClientLink(new RecordingClient(), () -> { });
    private final List<Runnable> builds = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();
    private final WorldSession session =
        new WorldSession(link, builds::add, failure -> failures.add(failure.getMessage()));

    private void enter(String hash, Runnable meanwhile) {
        session.enter(new UUID(0, 1), "Steve", "home", () -> {
            meanwhile.run();
            return new Catalog("{}", hash);
        });
    }

    private List<String> sessionsAfterBuilding() {
        for (int i = 0; i < builds.size(); i++) {
            builds.get(i).run();
        }
        builds.clear();
        return JsonParser.parseString(new EntryPoint(link).poll(0, 0)).getAsJsonObject().getAsJsonArray("messages")
            .asList().stream().map(message -> message.getAsJsonObject().get("session"))
            .map(session -> session.isJsonNull() ? "left" : session.getAsJsonObject().get("catalog").getAsString())
            .toList();
    }

    @Test
    void theHostHearsOfJoiningReloadingAndLeavingOnceEach() {
        enter("first", () -> { });
        sessionsAfterBuilding();
        enter("reloaded", () -> { });
        sessionsAfterBuilding();
        session.leave();
        session.leave();
        assertEquals(List.of("first", "reloaded", "left"), sessionsAfterBuilding());
    }

    @Test
    void aCatalogThatIsFinishedAfterThePlayerLeftIsThrownAway() {
        enter("late", session::leave);
        assertEquals(List.of(), sessionsAfterBuilding());
    }

    @Test
    void aReloadDuringABuildWins() {
        enter("old", () -> enter("new", () -> { }));
        assertEquals(List.of("new"), sessionsAfterBuilding());
    }

    @Test
    void aFailureIsReportedUnlessLeavingCausedIt() {
        enter("a", () -> {
            throw new IllegalStateException("broken block");
        });
        sessionsAfterBuilding();
        enter("b", () -> {
            session.leave();
            throw new IllegalStateException("registries reverted");
        });
        assertEquals(List.of(), sessionsAfterBuilding());
        assertEquals(List.of("broken block"), failures);
    }

    @Test
    void aWorldHasOneIdHoweverItsAddressIsTyped() {
        assertEquals(WorldSession.remoteWorld("mc.example.org"), WorldSession.remoteWorld(" MC.example.org:25565"));
        assertNotEquals(WorldSession.remoteWorld("mc.example.org"), WorldSession.remoteWorld("mc.example.org:25566"));
        assertNotEquals(WorldSession.savedWorld("New World", 1), WorldSession.savedWorld("New World", 2));
    }
}
