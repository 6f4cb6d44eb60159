package aimc.game.client;

import aimc.core.terminal.TerminalLink;
import aimc.core.terminal.TerminalLink.Target;
import java.util.function.Consumer;
import net.minecraft.ChatFormatting;
import net.minecraft.client.gui.GuiGraphics;
import net.minecraft.client.gui.components.Button;
import net.minecraft.client.gui.components.EditBox;
import net.minecraft.client.gui.screens.Screen;
import net.minecraft.network.chat.CommonComponents;
import net.minecraft.network.chat.Component;
import org.lwjgl.glfw.GLFW;

/** Lists the host's terminal sessions, and opens, creates and kills them. */
final class SessionsScreen extends Screen {
    static final int WHITE = 0xFFFFFFFF;
    static final int GREY = 0xFFA0A0A0;

    private static final int YELLOW = 0xFFFFD060;
    private static final int COLUMN = 104;
    private static final int CONTROL_WIDTH = 100;
    private static final int CONTROL_HEIGHT = 20;
    private static final int LIST_TOP = 28;
    private static final int FOOTER = 114;
    private static final int LONGEST_COMMAND = 2000;
    private static final int REFRESH_TICKS = 20;

    private final Screen parent;
    private final TerminalLink link;
    private final Consumer<Target> open;
    private SessionList list;
    private EditBox name;
    private EditBox command;
    private Button openButton;
    private Button killButton;
    /** The session that one more click on Kill ends. */
    private String doomed;
    private int ticks;

    SessionsScreen(Screen parent, TerminalLink link, Consumer<Target> open) {
        super(Component.translatable("gui.aimc.sessions"));
        this.parent = parent;
        this.link = link;
        this.open = open;
    }

    @Override
    protected void init() {
        list = addRenderableWidget(new SessionList(width, LIST_TOP, height - LIST_TOP - FOOTER, this::attach));
        name = box(0, name, "gui.aimc.name");
        command = box(1, command, "gui.aimc.command");
        button(2, 0, Component.translatable("gui.aimc.create"), this::create);
        openButton = button(0, 1, Component.translatable("gui.aimc.open"), () -> list.chosen().ifPresent(this::attach));
        killButton = button(1, 1, Component.empty(), this::kill);
        button(2, 1, Component.translatable("gui.aimc.shell"),
            () -> open.accept(Target.shellNamed(name.getValue().strip())));
        button(1, 2, CommonComponents.GUI_DONE, this::onClose);
        update();
    }

    @Override
    public void tick() {
        if (ticks++ % REFRESH_TICKS == 0) {
            link.refresh();
        }
        update();
    }

    @Override
    public void render(GuiGraphics graphics, int mouseX, int mouseY, float partialTick) {
        super.render(graphics, mouseX, mouseY, partialTick);
        graphics.drawCenteredString(font, title, width / 2, 10, WHITE);
        graphics.drawWordWrap(font, Component.literal(link.problem().orElse(link.listing().advice())), x(0),
            height - FOOTER + 6, 2 * COLUMN + CONTROL_WIDTH, YELLOW);
    }

    @Override
    public boolean keyPressed(int key, int scanCode, int modifiers) {
        boolean enter = key == GLFW.GLFW_KEY_ENTER || key == GLFW.GLFW_KEY_KP_ENTER;
        if (!enter || getFocused() instanceof Button) {
            return super.keyPressed(key, scanCode, modifiers);
        }
        list.chosen().filter(chosen -> !(getFocused() instanceof EditBox)).ifPresentOrElse(this::attach, this::create);
        return true;
    }

    @Override
    public void onClose() {
        minecraft.setScreen(parent);
    }

    @Override
    public boolean isPauseScreen() {
        return false;
    }

    private void update() {
        TerminalLink.Listing listing = link.listing();
        list.show(listing.sessions());
        name.setHint(hint(listing.defaultSession()));
        command.setHint(hint(listing.defaultCommand()));
        openButton.active = list.chosen().isPresent();
        killButton.active = openButton.active;
        doomed = list.chosen().filter(chosen -> chosen.equals(doomed)).orElse(null);
        killButton.setMessage(Component.translatable(doomed == null ? "gui.aimc.kill" : "gui.aimc.kill.confirm"));
    }

    private void attach(String session) {
        open.accept(new Target(session, "", false));
    }

    private void create() {
        open.accept(new Target(name.getValue().strip(), command.getValue().strip(), true));
    }

    private void kill() {
        list.chosen().ifPresent(chosen -> {
            if (chosen.equals(doomed)) {
                link.kill(chosen);
            }
            doomed = chosen.equals(doomed) ? null : chosen;
        });
    }

    private Component hint(String text) {
        return Component.literal(font.plainSubstrByWidth(text, CONTROL_WIDTH - 8)).withStyle(ChatFormatting.DARK_GRAY);
    }

    /** {@code earlier} is the box from before the window was resized, or null. */
    private EditBox box(int column, EditBox earlier, String label) {
        EditBox box = new EditBox(font, x(column), y(0), CONTROL_WIDTH, CONTROL_HEIGHT, Component.translatable(label));
        box.setMaxLength(LONGEST_COMMAND);
        box.setValue(earlier == null ? "" : earlier.getValue());
        return addRenderableWidget(box);
    }

    private Button button(int column, int row, Component label, Runnable action) {
        return addRenderableWidget(Button.builder(label, pressed -> action.run())
            .bounds(x(column), y(row), CONTROL_WIDTH, CONTROL_HEIGHT).build());
    }

    private int x(int column) {
        return (width - CONTROL_WIDTH) / 2 + (column - 1) * COLUMN;
    }

    private int y(int row) {
        return height - (3 - row) * (CONTROL_HEIGHT + 4) - 2;
    }
}
