package aimc.core.client.launch;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The settings that a host runs with. A wrong one gives an IllegalArgumentException that says what would be right. */
public record ClientSettings(
    int port, String bindAddress, String token, int eventLogSize, String hostCommand,
    String tmuxBinary, String defaultSession, String defaultCommand,
    boolean allowScripts, boolean allowClientControl, boolean allowReflection,
    String assistant, String modelUrl, String model, String modelTools
) {
    public static final ClientSettings DEFAULTS = of(ClientSetting::fallback);

    public ClientSettings {
        Object[] values = {port, bindAddress, token, eventLogSize, hostCommand,
            tmuxBinary, defaultSession, defaultCommand,
            allowScripts, allowClientControl, allowReflection, assistant, modelUrl, model, modelTools};
        for (int i = 0; i < values.length; i++) {
            checked(ClientSetting.values()[i], values[i]);
        }
    }

    /** {@code values} gives an Integer, a Boolean or a String for each setting, or null for its default. */
    public static ClientSettings of(Function<ClientSetting, ?> values) {
        Function<ClientSetting, Object> read = setting -> {
            Object value = values.apply(setting);
            return checked(setting, value == null ? setting.fallback() : value);
        };
        Function<ClientSetting, Integer> number = read.andThen(Integer.class::cast);
        Function<ClientSetting, String> text = read.andThen(String.class::cast);
        Function<ClientSetting, Boolean> flag = read.andThen(Boolean.class::cast);
        return new ClientSettings(
            number.apply(ClientSetting.PORT), text.apply(ClientSetting.BIND_ADDRESS), text.apply(ClientSetting.TOKEN),
            number.apply(ClientSetting.EVENT_LOG_SIZE), text.apply(ClientSetting.HOST_COMMAND),
            text.apply(ClientSetting.TMUX_BINARY), text.apply(ClientSetting.DEFAULT_SESSION),
            text.apply(ClientSetting.DEFAULT_COMMAND), flag.apply(ClientSetting.ALLOW_SCRIPTS),
            flag.apply(ClientSetting.ALLOW_CLIENT_CONTROL), flag.apply(ClientSetting.ALLOW_REFLECTION),
            text.apply(ClientSetting.ASSISTANT), text.apply(ClientSetting.MODEL_URL), text.apply(ClientSetting.MODEL),
            text.apply(ClientSetting.MODEL_TOOLS));
    }

    /** The options of {@code aimc host} that give it {@link ClientSetting#FOR_HOST}. */
    List<String> hostOptions() {
        List<Object> values = List.of(tmuxBinary, defaultSession, defaultCommand, allowScripts, allowClientControl,
            allowReflection, assistant, modelUrl, model, modelTools);
        return IntStream.range(0, values.size()).boxed()
            .flatMap(i -> Stream.of("--set", ClientSetting.FOR_HOST.get(i).key() + "=" + values.get(i))).toList();
    }

    /** Empty if no command is configured. */
    List<String> hostCommandWords() {
        return CommandSplitter.split(hostCommand).orElseThrow();
    }

    /** Without the token, as this may reach a log. */
    @Override
    public String toString() {
        return "ClientSettings[" + bindAddress + " port " + port + "]";
    }

    private static Object checked(ClientSetting setting, Object value) {
        setting.problem(value).ifPresent(problem -> {
            throw new IllegalArgumentException(problem);
        });
        return value;
    }
}
