package aimc.core.port;

import java.util.Locale;

/** Whether one head of livestock is anybody's. Only a {@code FREE} one may be hunted. */
public enum LivestockStatus {
    FREE,
    NAMED,
    /** It has a saddle, came out of a bucket, or has been fed to breed. */
    TAMED,
    LEASHED,
    /** It carries someone, or sits in a boat or a minecart. */
    RIDDEN,
    BABY;

    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
