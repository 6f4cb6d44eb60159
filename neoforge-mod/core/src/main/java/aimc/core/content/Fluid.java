package aimc.core.content;

/** The fluid in a cell. One that a mod adds counts as lava, since it may hurt. */
public enum Fluid { NONE, WATER, LAVA }
