package aimc.game.client;

import aimc.core.terminal.TerminalLink.Session;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import net.minecraft.Util;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.GuiGraphics;
import net.minecraft.client.gui.components.ObjectSelectionList;
import net.minecraft.network.chat.Component;

/** A row for each session. A double click opens one. */
final class SessionList extends ObjectSelectionList<SessionList.Row> {
    private static final int ROW_HEIGHT = 26;
    private static final long DOUBLE_CLICK_MS = 250;

    private final Consumer<String> open;
    private List<Session> shown = List.of();

    SessionList(int width, int top, int height, Consumer<String> open) {
        super(Minecraft.getInstance(), width, height, top, ROW_HEIGHT);
        this.open = open;
    }

    void show(List<Session> sessions) {
        if (!sessions.equals(shown)) {
            shown = sessions;
            String before = chosen().orElse("");
            setFocused(null);
            replaceEntries(sessions.stream().map(Row::new).toList());
            setSelected(children().stream().filter(row -> row.session.name().equals(before)).findFirst()
                .or(() -> children().stream().findFirst()).orElse(null));
            clampScrollAmount();
        }
    }

    Optional<String> chosen() {
        return Optional.ofNullable(getSelected()).map(row -> row.session.name());
    }

    final class Row extends ObjectSelectionList.Entry<Row> {
        private final Session session;
        private long clickedAt;

        Row(Session session) {
            this.session = session;
        }

        @Override
        public void render(GuiGraphics graphics, int index, int top, int left, int rowWidth, int rowHeight, int mouseX,
            int mouseY, boolean hovered, float partialTick) {
            Component about = Component.translatable(
                session.attached() ? "gui.aimc.session.attached" : "gui.aimc.session", session.command(),
                session.windows());
            graphics.drawString(minecraft.font, minecraft.font.plainSubstrByWidth(session.name(), rowWidth - 6),
                left + 2, top + 2, SessionsScreen.WHITE);
            graphics.drawString(minecraft.font, about, left + 2, top + 12, SessionsScreen.GREY);
        }

        @Override
        public boolean mouseClicked(double x, double y, int button) {
            if (Util.getMillis() - clickedAt < DOUBLE_CLICK_MS) {
                open.accept(session.name());
            }
            clickedAt = Util.getMillis();
            return true;
        }

        @Override
        public Component getNarration() {
            return Component.literal(session.name());
        }
    }
}
