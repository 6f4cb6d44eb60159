import aimc.core.client.launch.ClientSetting;
import aimc.core.client.launch.ClientSettings;
import aimc.core.client.launch.HostLauncher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Uses the launcher as the mod does, and prints what it hears. It halts, with no clean-up, when its input closes. */
public final class Game implements HostLauncher.Listener {
    public static void main(String[] arguments) throws IOException {
        HostLauncher launcher = new HostLauncher(Integer.parseInt(System.getenv("GATEWAY_PORT")),
            System.getenv("GATEWAY_TOKEN"), Path.of("config", "aimc"), Path.of("logs", "aimc-host.log"), new Game());
        launcher.restart(ClientSettings.of(Map.of(ClientSetting.PORT, 0)::get));
        System.in.readAllBytes();
        Runtime.getRuntime().halt(0);
    }

    @Override
    public void progress(String what) {
        System.out.println("progress " + what);
    }

    @Override
    public void up(String url) {
        System.out.println("up " + url);
    }

    @Override
    public void down(String why) {
        System.out.println("down " + why);
    }

    @Override
    public void pythonMissing(String advice, String link) {
        System.out.println("missing " + advice + " " + link);
    }
}
