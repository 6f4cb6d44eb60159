package aimc.core.wire;

/** Which AIMC this is. Releases work together for as long as {@link Frames#VERSION} is the same. */
public final class Release {
    /** As in gradle.properties. */
    public static final String VERSION = "0.2.0";

    private Release() { }
}
