package aimc.sandbox.entity;

import java.util.Locale;

/** The status effects that are simulated. A witch drinks the last two. */
public enum Effect {
    POISON, SLOWNESS, WEAKNESS, WITHER, FIRE_RESISTANCE, SPEED, WATER_BREATHING;

    public String id() {
        return "minecraft:" + name().toLowerCase(Locale.ROOT);
    }
}
