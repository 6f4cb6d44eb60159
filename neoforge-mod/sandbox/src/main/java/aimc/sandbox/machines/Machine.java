package aimc.sandbox.machines;

/** A container that does something by itself, for as long as its chunk ticks. */
public interface Machine {
    void tick();
}
