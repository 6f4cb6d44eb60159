package aimc.core.client.launch;

import static aimc.core.client.launch.Machine.SERVE;
import static aimc.core.client.launch.Machine.UP;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.client.launch.HostLauncher.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the programs are shell scripts")
class HostLauncherTest {
    private static final Duration BRIEF = Duration.ofMillis(1);

    private Machine machine;

    @BeforeEach
    void makeMachine(@TempDir Path folder) throws IOException {
        machine = new Machine(folder);
    }

    @AfterEach
    void endHosts() {
        machine.close();
    }

    @Test
    void aConfiguredCommandGetsTheSettingsAndNoSecretIsAnArgumentOrLogged() throws Exception {
        machine.uv("");
        machine.script("mine", """
            for word; do note "$word"; done
            note "$AIMC_GATEWAY_PORT $AIMC_GATEWAY_TOKEN $AIMC_TOKEN"
            echo "12:00 WARNING aimc.app.host: leaking $AIMC_GATEWAY_TOKEN $AIMC_TOKEN" >&2
            """ + SERVE);
        HostLauncher launcher = machine.start(Map.of(ClientSetting.HOST_COMMAND, "\"" + machine.root + "/mine\" 'a b'",
            ClientSetting.TOKEN, "my-secret", ClientSetting.PORT, 0, ClientSetting.EVENT_LOG_SIZE, 5,
            ClientSetting.DEFAULT_COMMAND, "claude -c", ClientSetting.ALLOW_REFLECTION, true));

        assertEquals("progress Starting the host: leaking *** ***", machine.await("progress Starting the host:"));
        assertEquals(UP, machine.outcome());
        assertEquals(Optional.of("http://127.0.0.1:1"), launcher.url());
        assertEquals(List.of("a b", "host", "--port", "0", "--bind", "127.0.0.1", "--event-log-size", "5", "--data",
            launcher.tokenFile().getParent().toString(), "--exit-with-stdin", "--set", "tmuxBinary=tmux",
            "--set", "defaultSession=aimc", "--set", "defaultCommand=claude -c", "--set", "allowScripts=false",
            "--set", "allowClientControl=false", "--set", "allowReflection=true", "--set", "assistant=auto",
            "--set", "modelUrl=", "--set", "model=", "--set", "modelTools=auto", "7 gateway-secret my-secret"),
            machine.calls());
        String log = Files.readString(launcher.logFile());
        assertTrue(log.contains("leaking *** ***"));
        assertFalse(log.contains("secret"));
    }

    @Test
    void aCommandThatDoesNotExistIsNamed() throws Exception {
        machine.uv("");
        machine.start(Map.of(ClientSetting.HOST_COMMAND, "~/absent"));
        assertTrue(machine.await("progress Using").contains("cannot run ~/absent"));
        assertEquals(UP, machine.outcome());
    }

    @Test
    void aRepeatedFailureIsToldOnceAndThenGivenUp() throws Exception {
        HostLauncher launcher = startWith("note try; echo 'aimc host: port 25580 is in use'; exit 1");
        assertEquals("down port 25580 is in use", machine.outcome());
        assertEquals("down gave up after 3 tries: port 25580 is in use. See host.log, then run /aimc api restart",
            machine.outcome());
        assertEquals(State.FAILED, launcher.state());
        assertEquals(List.of("try", "try", "try"), machine.calls());
    }

    @Test
    void thePauseDoublesUpToALimit() {
        assertEquals(List.of(1L, 2L, 4L, 8L, 16L, 32L, 60L, 60L),
            IntStream.of(1, 2, 3, 4, 5, 6, 7, 99).mapToObj(tries -> Timing.USUAL.pause(tries).toSeconds()).toList());
    }

    @Test
    void aRestartDoesNotWaitOutThePause() throws Exception {
        machine.timing = new Timing(Duration.ofDays(1), Duration.ofDays(1), 3, BRIEF, BRIEF);
        HostLauncher launcher = startWith("note try; echo ready http://127.0.0.1:1; echo chatter; kill -9 $$");
        assertEquals("down it ended with status 137", machine.await("down"));
        assertEquals(State.WAITING, launcher.state());
        assertEquals(Optional.empty(), launcher.url());

        launcher.restart(settings(1));
        machine.await("down");
        assertEquals(List.of("try", "try"), machine.calls());
    }

    @Test
    void onlyAHostThatStaysUpEarnsMoreTries() throws Exception {
        String crash = "echo ready http://127.0.0.1:1; exit 3";
        startWith(crash);
        assertTrue(machine.await("down gave up").contains("status 3"));

        machine.timing = new Timing(BRIEF, BRIEF, 3, Duration.ZERO, BRIEF);
        startWith(crash);
        for (int crashes = 0; crashes < 5; crashes++) {
            assertEquals("down it ended with status 3", machine.await("down"));
        }
    }

    @Test
    void theOldHostEndsBeforeTheNewOneStarts() throws Exception {
        HostLauncher launcher = startWith("note \"start $3\"; " + SERVE + "; sleep 0.1; note \"end $3\"");
        machine.await("up");
        launcher.restart(settings(2));
        assertEquals(UP, machine.outcome());
        launcher.stop();
        assertEquals(State.STOPPED, launcher.state());
        assertEquals("down the host was stopped; run /aimc api restart", machine.outcome());
        assertEquals(List.of("start 1", "end 1", "start 2", "end 2"), machine.calls());
    }

    @Test
    void closingKillsAHostThatIgnoresItsInputAndIsFinal() throws Exception {
        machine.timing = new Timing(BRIEF, BRIEF, 3, BRIEF, BRIEF);
        HostLauncher launcher = startWith("note $$; echo ready http://127.0.0.1:1; exec sleep 600");
        machine.await("up");
        launcher.close();
        launcher.restart(settings(1));

        assertEquals(Optional.empty(), ProcessHandle.of(Long.parseLong(machine.calls().get(0))));
        assertEquals(State.STOPPED, launcher.state());
        assertEquals(List.of(), List.copyOf(machine.heard));
    }

    @Test
    void aFloodWithoutLineBreaksLeavesABoundedLog() throws Exception {
        HostLauncher launcher = startWith("head -c 3500000 /dev/zero | tr '\\0' x; echo; " + SERVE);
        assertEquals(UP, machine.outcome());
        long size = Files.size(launcher.logFile()) + Files.size(Path.of(launcher.logFile() + ".1"));
        assertTrue(size > HostLog.MAX_BYTES && size < 2L * HostLog.MAX_BYTES, size + " bytes");
    }

    private HostLauncher startWith(String script) throws IOException {
        machine.script("bin/mine", script);
        return machine.start(Map.of(ClientSetting.HOST_COMMAND, "mine", ClientSetting.PORT, 1));
    }

    private static ClientSettings settings(int port) {
        return ClientSettings.of(Map.of(ClientSetting.HOST_COMMAND, "mine", ClientSetting.PORT, port)::get);
    }
}
