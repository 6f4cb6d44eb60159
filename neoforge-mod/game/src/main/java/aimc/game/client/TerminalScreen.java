package aimc.game.client;

import aimc.core.terminal.Terminal;
import aimc.core.terminal.TerminalLink;
import com.mojang.blaze3d.platform.Window;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.GuiGraphics;
import net.minecraft.client.gui.screens.Screen;
import net.minecraft.network.chat.Component;
import org.joml.Matrix4f;
import org.lwjgl.glfw.GLFW;

/** Passes the window's events to the core's terminal, and lets that draw. */
final class TerminalScreen extends Screen implements Terminal.Desk {
    private final Minecraft game = Minecraft.getInstance();
    private final Window window = game.getWindow();
    private final Screen parent;
    private final ClientConfig config;
    private final Terminal terminal;
    private final int firstTextSize;
    private boolean narratorHotkey;

    TerminalScreen(Screen parent, TerminalLink link, TerminalLink.Target target, ClientConfig config) {
        super(Component.translatable("gui.aimc.terminal"));
        this.parent = parent;
        this.config = config;
        terminal = new Terminal(link, target, config.terminalWish(), this);
        firstTextSize = terminal.textSize();
    }

    /** The narrator's hotkey is Ctrl+B, which is tmux's prefix. Setting the same screen again calls only this. */
    @Override
    public void added() {
        narratorHotkey |= game.options.narratorHotkey().get();
        game.options.narratorHotkey().set(false);
        terminal.fit(window.getWidth(), window.getHeight());
    }

    @Override
    public void removed() {
        game.options.narratorHotkey().set(narratorHotkey);
        terminal.close();
        // The file may have been edited meanwhile, from this very terminal.
        if (terminal.textSize() != firstTextSize) {
            config.keepTextSize(terminal.textSize());
        }
    }

    @Override
    public void render(GuiGraphics graphics, int mouseX, int mouseY, float partialTick) {
        terminal.fit(window.getWidth(), window.getHeight());
        float pixel = (float) (1 / window.getGuiScale());
        Matrix4f pixels = new Matrix4f(graphics.pose().last().pose()).scale(pixel, pixel, 1);
        terminal.draw(new TerminalCanvas(graphics.bufferSource(), pixels, font));
        graphics.flush();
    }

    @Override
    public boolean keyPressed(int key, int scanCode, int modifiers) {
        boolean printable = key > GLFW.GLFW_KEY_SPACE && key <= GLFW.GLFW_KEY_WORLD_2;
        terminal.keyPressed(key, printable && modifiers != 0 ? GLFW.glfwGetKeyName(key, scanCode) : null, modifiers);
        return true;
    }

    @Override
    public boolean keyReleased(int key, int scanCode, int modifiers) {
        terminal.keyReleased(key);
        return true;
    }

    @Override
    public boolean charTyped(char unit, int modifiers) {
        terminal.charTyped(unit, modifiers);
        return true;
    }

    @Override
    public boolean mouseClicked(double x, double y, int button) {
        if (button == GLFW.GLFW_MOUSE_BUTTON_LEFT) {
            terminal.mousePressed(realX(x), realY(y));
        }
        return true;
    }

    @Override
    public boolean mouseDragged(double x, double y, int button, double movedX, double movedY) {
        if (button == GLFW.GLFW_MOUSE_BUTTON_LEFT) {
            terminal.mouseDragged(realX(x), realY(y));
        }
        return true;
    }

    @Override
    public boolean mouseScrolled(double x, double y, double across, double up) {
        terminal.scrolled(realX(x), realY(y), up, hasControlDown());
        return true;
    }

    @Override
    public boolean isPauseScreen() {
        return false;
    }

    @Override
    public boolean isMac() {
        return Minecraft.ON_OSX;
    }

    @Override
    public String clipboard() {
        return game.keyboardHandler.getClipboard();
    }

    @Override
    public void copy(String text) {
        game.keyboardHandler.setClipboard(text);
    }

    @Override
    public void leave() {
        game.setScreen(parent);
    }

    private double realX(double x) {
        return x * window.getWidth() / width;
    }

    private double realY(double y) {
        return y * window.getHeight() / height;
    }
}
