package aimc.core.content;

/** How a block state behaves, beyond its shape. */
public enum Trait {
    AIR,
    /** A placed block may take its cell. */
    REPLACEABLE,
    /** Drops nothing without a correct tool. */
    NEEDS_TOOL,
    CLIMBABLE,
    /** Bears a body from above unless it sneaks, and lets it through otherwise: scaffolding. */
    PLATFORM,
    /** Falls when nothing holds it up: sand, gravel, anvils, concrete powder. */
    FALLS,
    /** A bare hand flips its {@code open} property: doors, gates and trapdoors, bar the iron ones. */
    OPENS,
    /** Hurts a body in its cell or on top: fire, cactus, berry bushes, magma, lit campfires, powder snow. */
    HURTS,
    /** Nearly stops a body inside it: cobweb, berry bushes, powder snow. */
    ENTANGLES,
    /** Not to be trodden on, as it gives way, breaks or sets something off: dripleaf, turtle eggs, plates, wire. */
    DELICATE,
    /** Carries a body off: portals and bubble columns. */
    TRANSPORTS,
    /** Its shape shifts with its position: bamboo and pointed dripstone. */
    SHIFTS,
    /** Has a block entity, so it may hold items or text. */
    HOLDS_DATA
}
