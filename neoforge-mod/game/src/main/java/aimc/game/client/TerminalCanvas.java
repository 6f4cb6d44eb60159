package aimc.game.client;

import aimc.core.terminal.Canvas;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.Font;
import net.minecraft.client.renderer.LightTexture;
import net.minecraft.client.renderer.MultiBufferSource;
import net.minecraft.client.renderer.RenderType;
import net.minecraft.network.chat.Style;
import net.minecraft.util.FormattedCharSequence;
import org.joml.Matrix4f;

/** Draws in the window's real pixels, with the game's Unifont. It batches, where GuiGraphics flushes each call. */
record TerminalCanvas(MultiBufferSource buffers, Matrix4f pixels, Font font) implements Canvas {
    private static final Style UNIFONT = Style.EMPTY.withFont(Minecraft.UNIFORM_FONT);
    /** The game measures that font in units of two of its pixels. */
    private static final int UNIT = 2;
    private static final int OPAQUE = 0xFF000000;

    @Override
    public void fill(int x, int y, int width, int height, int colour) {
        corner(x, y, colour);
        corner(x, y + height, colour);
        corner(x + width, y + height, colour);
        corner(x + width, y, colour);
    }

    @Override
    public void draw(Glyph glyph) {
        Matrix4f place = new Matrix4f(pixels).translate(glyph.x(), glyph.y(), 0)
            .scale(UNIT * glyph.pixelWidth(), UNIT * glyph.pixelHeight(), 1);
        // Not as a string, in which the game would read a section sign as a format code.
        FormattedCharSequence text = FormattedCharSequence.codepoint(glyph.codePoint(),
            UNIFONT.withBold(glyph.bold()).withItalic(glyph.italic()));
        font.drawInBatch(text, 0, 0, OPAQUE | glyph.colour(), false, place, buffers, Font.DisplayMode.NORMAL, 0,
            LightTexture.FULL_BRIGHT);
    }

    @Override
    public int inkWidth(int codePoint) {
        // An advance is the ink and one unit more.
        return UNIT * (font.width(FormattedCharSequence.codepoint(codePoint, UNIFONT)) - 1);
    }

    private void corner(int x, int y, int colour) {
        buffers.getBuffer(RenderType.gui()).addVertex(pixels, x, y, 0).setColor(OPAQUE | colour);
    }
}
