package aimc.core.wire;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FramesTest {
    private static String decode(byte[] frame) {
        return Frames.decode(frame, Frames.FROM_HOST, "client", "server");
    }

    private static Reason refusal(Executable call) {
        return assertThrows(Refusal.class, call).reason();
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "511, 0", "512, 1", "100000, 1"})
    void textComesBackAndIsPackedOnlyWhenLong(int length, byte packed) {
        String text = "é".repeat(length);
        byte[] frame = Frames.encode(text);
        assertArrayEquals(new byte[] {0, 2, packed}, Arrays.copyOf(frame, 3));
        assertEquals(text, decode(frame));
    }

    @ParameterizedTest
    @CsvSource({"1, client", "3, server", "65535, server"})
    void aVersionMismatchNamesTheSideToUpdate(int version, String older) {
        // Oversized too: another version may have other limits, so the version is the useful complaint.
        byte[] frame = ByteBuffer.allocate(40_000).putShort((short) version).array();
        Refusal why = assertThrows(Refusal.class, () -> decode(frame));
        assertEquals(Reason.VERSION_MISMATCH, why.reason());
        assertEquals("the client speaks AIMC protocol " + version + " and the server speaks 2; update AIMC on the "
            + older, why.getMessage());
    }

    @Test
    void thePackedSizeIsLimited() {
        assertEquals(29_997, decode(Arrays.copyOf(Frames.encode(""), 30_000)).length());
        assertEquals(Reason.TOO_LARGE, refusal(() -> decode(Arrays.copyOf(Frames.encode(""), 30_001))));
    }

    @Test
    void theUnpackedSizeIsLimited() {
        String most = " ".repeat(256 << 10);
        assertEquals(most, decode(Frames.encode(most)));
        assertEquals(Reason.TOO_LARGE, refusal(() -> decode(Frames.encode(most + " "))));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 3, 10})
    void aFrameCutShortIsMalformed(int length) {
        assertEquals(Reason.MALFORMED, refusal(() -> decode(Arrays.copyOf(Frames.encode("x".repeat(9999)), length))));
    }

    @Test
    void nestingIsLimitedToEight() {
        assertEquals(1, Frames.parse("[".repeat(8) + "]".repeat(8)).size());
        assertEquals(Reason.TOO_LARGE, refusal(() -> Frames.parse("[".repeat(9) + "]".repeat(9))));
        assertEquals(Reason.TOO_LARGE, refusal(() -> Frames.parse("[{\"a\":".repeat(40_000))));
    }

    @Test
    void bracketsInTextNeitherAddToTheDepthNorHideIt() {
        assertEquals("\"[[[[[[[[[", Frames.parse("[\"\\\"[[[[[[[[[\"]").get(0).getAsString());
        assertEquals(Reason.TOO_LARGE, refusal(() -> Frames.parse("[\"]]]\\\\\"," + "[".repeat(8) + "]".repeat(9))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{}", "1", "null", "[", "[1,]", "[] []", "['a']", "[{a:1}]", "[NaN]", "[/**/]",
        "[\"\\uZZZZ\"]", "[\"\\q\"]"})
    void onlyAStrictJsonArrayIsParsed(String text) {
        assertEquals(Reason.MALFORMED, refusal(() -> Frames.parse(text)));
    }
}
