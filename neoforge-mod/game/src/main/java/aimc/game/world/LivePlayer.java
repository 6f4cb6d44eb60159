package aimc.game.world;

import aimc.core.geometry.Vec;
import aimc.core.port.DimensionAccess;
import aimc.core.port.Player;
import aimc.core.port.Stack;
import java.util.UUID;
import net.minecraft.ChatFormatting;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerPlayer;

record LivePlayer(LiveGame game, ServerPlayer entity) implements Player {
    @Override
    public UUID id() {
        return entity.getUUID();
    }

    @Override
    public String name() {
        return entity.getGameProfile().getName();
    }

    @Override
    public DimensionAccess dimension() {
        return game.dimension(entity.serverLevel());
    }

    @Override
    public Vec position() {
        return Convert.vec(entity.position());
    }

    @Override
    public float yaw() {
        return entity.getYRot();
    }

    @Override
    public float pitch() {
        return entity.getXRot();
    }

    @Override
    public Vec eyes() {
        return Convert.vec(entity.getEyePosition());
    }

    @Override
    public Stack held() {
        return Convert.stack(entity.getMainHandItem());
    }

    @Override
    public float health() {
        return entity.getHealth();
    }

    @Override
    public void tell(String text, boolean quiet) {
        entity.sendSystemMessage(Component.literal(text).withStyle(quiet ? ChatFormatting.GRAY : ChatFormatting.WHITE));
    }
}
