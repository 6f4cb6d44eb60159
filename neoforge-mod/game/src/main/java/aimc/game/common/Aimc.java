package aimc.game.common;

import net.minecraft.resources.ResourceLocation;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The mod's id and its log. */
public final class Aimc {
    public static final String ID = "aimc";
    public static final Logger LOG = LoggerFactory.getLogger("AIMC");

    private Aimc() { }

    public static ResourceLocation id(String path) {
        return ResourceLocation.fromNamespaceAndPath(ID, path);
    }
}
