package aimc.game.client;

import aimc.core.client.FocusPause;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.screens.PauseScreen;

/** The game's window, its screen and its option to pause in the background. */
final class GameWindow implements FocusPause.Window {
    @Override
    public boolean isFocused() {
        return Minecraft.getInstance().isWindowActive();
    }

    @Override
    public boolean pausesOnLostFocus() {
        return Minecraft.getInstance().options.pauseOnLostFocus;
    }

    @Override
    public void setPausesOnLostFocus(boolean on) {
        Minecraft.getInstance().options.pauseOnLostFocus = on;
    }

    @Override
    public Object screen() {
        return Minecraft.getInstance().screen;
    }

    @Override
    public boolean showsPauseMenu() {
        return screen() instanceof PauseScreen;
    }

    /** This resumes the sound, and leaves the mouse alone while the window is in the background. */
    @Override
    public void closeScreen() {
        Minecraft.getInstance().setScreen(null);
    }
}
