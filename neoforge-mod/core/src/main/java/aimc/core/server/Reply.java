package aimc.core.server;

import aimc.core.wire.Json;
import com.google.gson.JsonObject;

/** The answer to a request that was carried out. */
record Reply(String message, JsonObject data) {
    static final Reply OK = of("ok");

    static Reply of(String message, Object... fields) {
        return new Reply(message, Json.object(fields));
    }
}
