package aimc.sandbox.world;

/** A container that does something by itself, for as long as its chunk ticks. */
interface Machine {
    void tick();
}
