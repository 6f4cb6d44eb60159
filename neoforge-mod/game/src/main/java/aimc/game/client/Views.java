package aimc.game.client;

import aimc.core.port.client.Frontend;
import com.mojang.blaze3d.platform.Window;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.components.AbstractWidget;
import net.minecraft.client.gui.components.EditBox;
import net.minecraft.client.gui.components.events.GuiEventListener;
import net.minecraft.client.gui.screens.Screen;
import net.minecraft.client.gui.screens.inventory.AbstractContainerScreen;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.world.inventory.Slot;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.Level;

/** What the client shows, in the core's terms. */
final class Views {
    private static final int SLOT_SIZE = 16;

    private Views() { }

    static Frontend.View of(Minecraft game) {
        Window window = game.getWindow();
        int width = window.getGuiScaledWidth();
        int height = window.getGuiScaledHeight();
        // A minimised window may have no size.
        return new Frontend.View(width, height, game.mouseHandler.xpos() * width / Math.max(1, window.getScreenWidth()),
            game.mouseHandler.ypos() * height / Math.max(1, window.getScreenHeight()), game.isWindowActive(),
            game.isPaused(), game.screen == null ? null : of(game.screen),
            game.player == null ? null : of(game.player));
    }

    private static Frontend.Screen of(Screen screen) {
        List<Frontend.Widget> widgets = new ArrayList<>();
        for (GuiEventListener child : screen.children()) {
            if (child instanceof AbstractWidget widget && widget.visible) {
                String text = widget instanceof EditBox box ? box.getValue() : widget.getMessage().getString();
                widgets.add(new Frontend.Widget(nameOf(widget), text, widget.getX() + widget.getWidth() / 2,
                    widget.getY() + widget.getHeight() / 2, widget.getWidth(), widget.active));
            }
        }
        if (screen instanceof AbstractContainerScreen<?> container) {
            for (Slot slot : container.getMenu().slots) {
                ItemStack stack = slot.getItem();
                widgets.add(new Frontend.Widget("Slot", stack.isEmpty() ? "" : stack.getCount() + " " + idOf(stack),
                    container.getGuiLeft() + slot.x + SLOT_SIZE / 2, container.getGuiTop() + slot.y + SLOT_SIZE / 2,
                    SLOT_SIZE, slot.isActive()));
            }
        }
        return new Frontend.Screen(nameOf(screen), screen.getTitle().getString(), widgets);
    }

    private static Frontend.Avatar of(LocalPlayer player) {
        Level level = player.level();
        return new Frontend.Avatar(player.getGameProfile().getName(), level.dimension().location().toString(),
            level.isThundering() ? "thunder" : level.isRaining() ? "rain" : "clear", player.getX(), player.getY(),
            player.getZ(), player.getYRot(), player.getXRot(), player.getHealth(), player.getInventory().selected,
            player.getMainHandItem().isEmpty() ? null : idOf(player.getMainHandItem()));
    }

    private static String idOf(ItemStack stack) {
        return BuiltInRegistries.ITEM.getKey(stack.getItem()).toString();
    }

    private static String nameOf(Object object) {
        Class<?> type = object.getClass();
        return (type.isAnonymousClass() ? type.getSuperclass() : type).getSimpleName();
    }
}
