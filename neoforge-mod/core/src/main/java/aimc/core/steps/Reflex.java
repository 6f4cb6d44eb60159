package aimc.core.steps;

/** What a body does of its own accord, while its steps wait. Hosts read the lower-case name. */
public enum Reflex { ESCAPING, FIGHTING, DODGING, FLEEING, EATING, RETURNING, SHUTTING }
