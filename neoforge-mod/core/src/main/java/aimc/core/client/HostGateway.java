package aimc.core.client;

import java.io.IOException;
import java.net.Socket;
import java.util.List;
import java.util.Set;
import py4j.CallbackClient;
import py4j.Gateway;
import py4j.GatewayConnection;
import py4j.Protocol;
import py4j.Py4JException;
import py4j.ReturnObject;

/** The gateway that lets a host call {@link EntryPoint} and nothing else. */
public final class HostGateway extends LoopbackGateway {
    public HostGateway(ClientLink link) throws IOException {
        this(new EntryPoint(link), EntryPoint.METHODS);
    }

    /** One for those methods of another object. */
    public HostGateway(Object entryPoint, Set<String> methods) throws IOException {
        super(callbacks -> new EntryPointOnly(entryPoint, methods, callbacks), CallsOnly::new);
    }

    private static final class CallsOnly extends GatewayConnection {
        CallsOnly(Gateway gateway, Socket socket) throws IOException {
            super(gateway, socket);
            commands.keySet().retainAll(Set.of("c"));
        }
    }

    private static final class EntryPointOnly extends Gateway {
        private final Set<String> methods;

        EntryPointOnly(Object entryPoint, Set<String> methods, CallbackClient callbacks) {
            super(entryPoint, callbacks);
            this.methods = methods;
        }

        @Override
        public ReturnObject invoke(String method, String target, List<Object> arguments) {
            if (!Protocol.ENTRY_POINT_OBJECT_ID.equals(target) || !methods.contains(method)) {
                throw new Py4JException("only the entry point's methods can be called");
            }
            return super.invoke(method, target, arguments);
        }

        @Override
        @SuppressWarnings("rawtypes")
        public Object createProxy(ClassLoader loader, Class[] interfaces, String id) {
            throw new Py4JException("callbacks are not allowed");
        }
    }
}
