package aimc.core.wire;

import com.google.gson.JsonObject;

/** Something was not done, for a reason that its asker is told. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Reason reason;

    public Refusal(Reason reason, String message) {
        super(message, null, false, false);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }

    /** Adds this refusal's fields to a message. */
    public JsonObject into(JsonObject message) {
        return Json.with(message, "ok", false, "reason", reason.code(), "message", getMessage());
    }
}
