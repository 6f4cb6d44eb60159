package aimc.sandbox.data;

/** Registry ids, whose namespace may be left out. */
public final class Ids {
    private static final String NAMESPACE = "minecraft:";

    private Ids() { }

    /** Adds the default namespace to an id or a {@code #tag} that has none. */
    public static String full(String id) {
        if (id.indexOf(':') >= 0) {
            return id;
        }
        return id.startsWith("#") ? "#".concat(NAMESPACE).concat(id.substring(1)) : NAMESPACE.concat(id);
    }
}
