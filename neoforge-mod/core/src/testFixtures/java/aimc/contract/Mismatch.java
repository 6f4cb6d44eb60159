package aimc.contract;

/** A game did not do what the contract says. */
public final class Mismatch extends RuntimeException {
    private static final long serialVersionUID = 1;

    Mismatch(String caseName, String problem, Throwable cause) {
        super(caseName + ": " + problem, cause);
    }
}
