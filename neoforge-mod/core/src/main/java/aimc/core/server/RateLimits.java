package aimc.core.server;

import aimc.core.wire.Moment;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import aimc.core.wire.TokenBucket;

/** The limits on one player's host. They are kept by owner, so that saying hello again does not renew them. */
final class RateLimits {
    private static final int SILENCE_TICKS = 100;

    private final TokenBucket messages = new TokenBucket(20, 400);
    private final TokenBucket bytes = new TokenBucket(16 << 10, 512 << 10);
    private final TokenBucket speech = new TokenBucket(0.1, 10);
    private final TokenBucket complaints = new TokenBucket(2, 400);
    private Moment heard;

    void takeBytes(int count, Moment now) {
        heard = now;
        require(bytes.take(count, now), "the host may send 16 KB a tick");
    }

    void chargeBytes(int count, Moment now) {
        bytes.charge(count, now);
    }

    void takeMessages(int count, Moment now) {
        require(messages.take(count, now), "the host may send 20 messages a tick, and a query counts as 10");
    }

    void takeSpeech(Moment now) {
        require(speech.take(1, now), "an agent may say two lines a second");
    }

    /** A flood is told that it is one, but not once for each of its frames. */
    boolean mayComplain(Moment now) {
        return complaints.take(1, now);
    }

    boolean isSilent(Moment now) {
        return heard != null && now.tick() - heard.tick() > SILENCE_TICKS && now.clockTicksSince(heard) > SILENCE_TICKS;
    }

    private static void require(boolean allowed, String limit) {
        if (!allowed) {
            throw new Refusal(Reason.TOO_FAST, "too fast: " + limit);
        }
    }
}
