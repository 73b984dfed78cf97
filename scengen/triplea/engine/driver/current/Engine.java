import games.strategy.engine.data.GameData;
import games.strategy.engine.data.GameDataEvent;
import games.strategy.engine.data.GamePlayer;
import games.strategy.engine.data.MoveDescription;
import games.strategy.engine.data.Resource;
import games.strategy.engine.data.Route;
import games.strategy.engine.data.Unit;
import games.strategy.engine.data.UnitType;
import games.strategy.engine.data.gameparser.GameParser;
import games.strategy.engine.data.gameparser.GameParsingValidation;
import games.strategy.engine.display.IDisplay;
import games.strategy.engine.framework.AutoSaveFileUtils;
import games.strategy.engine.framework.GameDataManager;
import games.strategy.engine.framework.GameShutdownRegistry;
import games.strategy.engine.framework.ServerGame;
import games.strategy.engine.framework.startup.launcher.LaunchAction;
import games.strategy.engine.framework.startup.mc.HeadedLaunchAction;
import games.strategy.engine.framework.startup.mc.HeadedPlayerTypes;
import games.strategy.engine.framework.startup.ui.PlayerTypes;
import games.strategy.engine.player.Player;
import games.strategy.engine.player.PlayerBridge;
import games.strategy.net.LocalNoOpMessenger;
import games.strategy.net.Messengers;
import games.strategy.net.websocket.ClientNetworkBridge;
import games.strategy.triplea.ResourceLoader;
import games.strategy.triplea.delegate.Matches;
import games.strategy.triplea.delegate.TechTracker;
import games.strategy.triplea.delegate.battle.ScrambleLogic;
import games.strategy.triplea.delegate.remote.IMoveDelegate;
import games.strategy.triplea.settings.ClientSetting;
import games.strategy.triplea.util.TransportUtils;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.triplea.game.client.HeadedGameRunner;
import org.triplea.java.collections.IntegerMap;
import org.triplea.sound.HeadlessSoundChannel;
import org.triplea.util.Tuple;

/** Everything that the driver needs and today's TripleA spells in its own way. */
@SuppressWarnings("unchecked")
final class Engine {
  static final Class<?> DISPLAY = IDisplay.class;
  private static final Map<String, PlayerTypes.Type> SEATS = Map.of(
      "human", HeadedPlayerTypes.HUMAN_PLAYER,
      "script", PlayerTypes.WEAK_AI,
      "easy", PlayerTypes.WEAK_AI,
      "fast", PlayerTypes.FAST_AI,
      "hard", PlayerTypes.PRO_AI);

  static void prepare(boolean window) throws ReflectiveOperationException {
    ClientSetting.initialize();
    ClientSetting.aiMovePauseDuration.setValue(0);
    ClientSetting.aiCombatStepPauseDuration.setValue(0);
    ClientSetting.soundEnabled.setValue(false);
    if (window) {
      HeadedGameRunner.initializeLookAndFeel();
    }
    silenceAiLog();
  }

  /** The tick box of the AI's debugging window, whose settings are not public. The log slows the AI down. */
  private static void silenceAiLog() throws ReflectiveOperationException {
    Class<?> settings = Class.forName("games.strategy.triplea.ai.pro.logging.ProLogSettings");
    var load = settings.getDeclaredMethod("loadSettings");
    var enable = settings.getDeclaredMethod("setLogEnabled", boolean.class);
    load.setAccessible(true);
    enable.setAccessible(true);
    enable.invoke(load.invoke(null), false);
  }

  /** The parser does not validate by itself; the game chooser does this before it lets a game start. */
  static GameData parse(Path gameFile) {
    GameData data = GameParser.parse(gameFile, false).orElseThrow(() -> new IllegalStateException("not parsed"));
    new GameParsingValidation(data).validate().forEach(System.err::println);
    return data;
  }

  static GameData load(InputStream saved) throws IOException {
    return GameDataManager.loadGame(saved).orElseThrow(() -> new IOException("the saved game does not load"));
  }

  static ServerGame newGame(
      GameData data, String seats, Function<Object, InvocationHandler> script, Path mapFolder, boolean window) {
    GameShutdownRegistry.runShutdownActions();
    Set<Player> players = new HashSet<>();
    for (GamePlayer player : data.getPlayerList().getPlayers()) {
      boolean scripted = seats.equals("script");
      PlayerTypes.Type type = player.isHidden() && !scripted ? HeadedPlayerTypes.DOES_NOTHING_PLAYER : SEATS.get(seats);
      Player seated = type.newPlayerWithName(player.getName());
      players.add(scripted ? proxy(Player.class, script.apply(seated)) : seated);
    }
    LaunchAction launch = window ? new HeadedLaunchAction(null) : proxy(LaunchAction.class, (self, method, arguments) ->
        switch (method.getName()) {
          case "getAutoSaveFileUtils" -> new AutoSaveFileUtils();
          case "promptGameStop", "shouldMinimizeExpensiveAiUse" -> false; // play on after a victory
          default -> null;
        });
    Messengers messengers = new Messengers(new LocalNoOpMessenger());
    ServerGame game = new ServerGame(data, players, new HashMap<>(), messengers, ClientNetworkBridge.NO_OP_SENDER, launch) {
      @Override
      public void saveGame(Path autosave) {}
    };
    if (!window) {
      game.setResourceLoader(new ResourceLoader(mapFolder));
      game.setSoundChannel(new HeadlessSoundChannel());
    }
    data.getGameLoader().startGame(game, players, launch, null);
    return game;
  }

  private static <T> T proxy(Class<T> role, InvocationHandler handler) {
    return role.cast(Proxy.newProxyInstance(Engine.class.getClassLoader(), new Class<?>[] {role}, handler));
  }

  static void watch(ServerGame game, Object display) {
    game.setDisplay((IDisplay) display);
  }

  static void beforeEachStep(ServerGame game, Runnable listener) {
    game.getData().addGameDataEventListener(GameDataEvent.GAME_STEP_CHANGED, listener);
  }

  static Object delegateOf(Object playerBridge) {
    return ((PlayerBridge) playerBridge).getRemoteDelegate();
  }

  static Iterable<?> delegates(GameData data) {
    return data.getDelegates();
  }

  static GamePlayer player(GameData data, String name) {
    var players = data.getPlayerList();
    return name.isEmpty() ? players.getNullPlayer() : Table.required(players.getPlayerId(name), "player " + name);
  }

  static Resource money(GameData data) {
    return data.getResourceList().getResourceOrThrow("PUs");
  }

  static <T> IntegerMap<T> integerMap(Map<T, Integer> counts) {
    return new IntegerMap<>(counts);
  }

  static String move(
      IMoveDelegate delegate, List<Unit> units, Route route, List<Unit> transports, Map<Unit, Collection<Unit>> airlifts) {
    Map<Unit, Unit> loads = transports.isEmpty() ? Map.of() : TransportUtils.mapTransports(route, units, transports);
    return delegate.performMove(new MoveDescription(units, route, loads, airlifts)).orElse(null);
  }

  static Collection<?> technologies(GameData data, String player) {
    return TechTracker.getCurrentTechAdvances(player(data, player), data.getTechnologyFrontier());
  }

  static String tooltip(UnitType type, GameData data, String player) {
    return type.getUnitAttachment().toStringShortAndOnlyImportantDifferences(player(data, player));
  }

  static boolean dropsTroops(Unit unit) {
    return Matches.unitIsAirTransport().test(unit);
  }

  static boolean canBeDropped(Unit unit) {
    return Matches.unitIsAirTransportable().test(unit);
  }

  static int movementLeft(Unit unit) {
    return unit.getMovementLeft().intValue();
  }

  static int damage(Unit unit) {
    return unit.getUnitDamage();
  }

  static void setDamage(Unit unit, int damage) {
    unit.setUnitDamage(damage);
  }

  static Unit carrierOf(Unit unit) {
    return unit.getTransportedBy();
  }

  static Collection<Unit> scramblers(Object offer) {
    return ((Tuple<Collection<Unit>, Collection<Unit>>) offer).getSecond();
  }

  static int scrambleLimit(Object offer) {
    return ScrambleLogic.getMaxScrambleCount(((Tuple<Collection<Unit>, Collection<Unit>>) offer).getFirst());
  }
}
