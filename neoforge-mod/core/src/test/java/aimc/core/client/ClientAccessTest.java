package aimc.core.client;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.client.control.ClientControl;
import aimc.core.client.control.LogBuffer;
import aimc.core.client.control.RecordingFrontend;
import aimc.core.client.launch.ClientSetting;
import aimc.core.client.launch.ClientSettings;
import aimc.core.wire.Field;
import aimc.core.wire.Refusal;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class ClientAccessTest {
    private final ClientAccess powers = new ClientAccess();

    private void allow(ClientSetting setting) {
        powers.configure(ClientSettings.of(Map.of(setting, true)::get));
    }

    private static Set<Thread> listeners() {
        return Thread.getAllStackTraces().keySet().stream().filter(thread -> thread.getName().equals("aimc-gateway"))
            .collect(Collectors.toSet());
    }

    @Test
    void theSecondGatewayExistsOnlyWhileItsOwnSwitchIsOn() throws InterruptedException {
        Set<Thread> before = listeners();
        allow(ClientSetting.ALLOW_CLIENT_CONTROL);
        assertTrue(before.containsAll(listeners()));
        allow(ClientSetting.ALLOW_REFLECTION);
        String first = powers.reflection();
        Thread listener = listeners().stream().filter(thread -> !before.contains(thread)).findFirst().orElseThrow();
        powers.configure(ClientSettings.DEFAULTS);
        listener.join();
        assertTrue(assertThrows(Refusal.class, powers::reflection).getMessage().contains("allowReflection"));
        allow(ClientSetting.ALLOW_REFLECTION);
        assertNotEquals(first, powers.reflection());
        powers.configure(ClientSettings.DEFAULTS);
    }

    @Test
    void turningControlOffLetsGoAndRefusesByName() {
        RecordingFrontend window = new RecordingFrontend();
        ClientControl control = new ClientControl(window, new LogBuffer());
        powers.offer(control);
        allow(ClientSetting.ALLOW_CLIENT_CONTROL);
        control.submit(new Field("request", JsonParser.parseString("{actions:[{type:key,key:w,action:hold}]}")));
        powers.tick();
        powers.tick();
        powers.configure(ClientSettings.DEFAULTS);
        powers.tick();
        assertEquals(List.of("+87", "-87"), window.inputs);
        assertTrue(assertThrows(Refusal.class, () -> powers.control("{}")).getMessage().contains("allowClientControl"));
    }
}
