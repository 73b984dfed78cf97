# VASSAL modules. `mark;Kind` is the one trait of the piece Gun.

bad-expression:
  from: vassal
  buildFile.xml: {mark;Kind: "calcProp;Pay;{Cash +«¦ 1»}"}
bad-zone-path:
  from: vassal
  buildFile.xml: {"200,99": "«199.5¦199»,99"}
broken-piece:
  from: vassal
  buildFile.xml: {"Gun/&#9;": "Gun/«¦&#9;»"}
duplicate-component-name:
  from: vassal
  buildFile.xml: {'name="East"': 'name="«West¦South»"'}
duplicate-piece-id:
  from: vassal
  buildFile.xml: {'gpid="2"': 'gpid="«1¦4»"'}
function-too-new:
  from: vassal
  buildFile.xml: {mark;Kind: "calcProp;Crowd;{CountZone()}", 3.7.0: «3.6.19¦3.7.0»}
hidden-zone:
  from: vassal
  buildFile.xml: {"100,0;200,0;200,99": "10,10;«100¦110»,10;10,50"}
key-not-received:
  from: vassal
  buildFile.xml:
    mark;Kind: delete;Delete;68,130
    </VASSAL.build.module.Map>: |-
      <VASSAL.build.module.map.MassKeyCommand name="Clear" hotkey="«69¦68»,130"/>
      </VASSAL.build.module.Map>
malformed-build-file:
  from: vassal
  buildFile.xml: {'name="Example"': 'name="Tanks «&¦&amp;» Guns"'}
missing-module-file:
  from: vassal
  buildFile.xml: {unit.png;Gun: «gun¦board».png;Gun}
module-too-large:
  from: vassal
  buildFile.xml:
    </VASSAL.build.module.PieceWindow>: OPEN CLOSE</VASSAL.build.module.PieceWindow>
    OPEN: !repeat [«100¦90», "<VASSAL.build.widget.TabWidget>\n"]
    CLOSE: !repeat [«100¦90», "</VASSAL.build.widget.TabWidget>"]
not-checked-in-module:
  from: vassal
  buildFile.xml: {mark;Kind: prototype;«$Cash$¦Unit»}
prototype-after-use:
  from: vassal
  buildFile.xml:
    «</VASSAL.build.GameModule>¦<VASSAL.build.module.PieceWindow name="Units">»: |-
      <VASSAL.build.module.PrototypesContainer>
      <VASSAL.build.module.PrototypeDefinition name="Late">+/null/piece;;;;/null;0;0;</VASSAL.build.module.PrototypeDefinition>
      </VASSAL.build.module.PrototypesContainer>
      «</VASSAL.build.GameModule>¦<VASSAL.build.module.PieceWindow name="Units">»
    mark;Kind: prototype;Late
prototype-loop:
  from: vassal
  buildFile.xml: {mark;Layer: «prototype;Unit¦mark;Unit»}
stack-at-unknown-location:
  from: vassal
  buildFile.xml: {'name="Army"': 'name="Army" useGridLocation="true" location="«Wset¦West»"'}
stack-mixes-layers:
  from: vassal
  buildFile.xml:
    </VASSAL.build.module.map.SetupStack>: |-
      <VASSAL.build.widget.PieceSlot entryName="Flag">+/null/mark;Layer&#9;piece;;;unit.png;Flag/«high¦low»&#9;null;0;0;</VASSAL.build.widget.PieceSlot>
      </VASSAL.build.module.map.SetupStack>
stack-off-board:
  from: vassal
  buildFile.xml: {'x="5"': 'x="«201¦200»"'}
stack-on-unknown-board:
  from: vassal
  buildFile.xml: {'name="Army"': 'name="Army" owningBoard="«Bord¦Board»"'}
trigger-loop:
  from: vassal
  buildFile.xml: {mark;Kind: 'macro;;Go;65,130;«¦{Cash > 0}»;;65\,130'}
undefined-piece-property:
  from: vassal
  buildFile.xml: {mark;Kind: "calcProp;Pay;{«Csh¦Cash» + 1}"}
undefined-prototype:
  from: vassal
  buildFile.xml: {mark;Kind: prototype;«Unt¦Unit»}
unknown-component:
  from: vassal
  buildFile.xml: {</VASSAL.build.GameModule>: <VASSAL.build.module.«Chater¦Chatter»/></VASSAL.build.GameModule>}
unknown-component-attribute:
  from: vassal
  buildFile.xml: {initialValue: «initialValeu¦initialValue»}
unknown-destination:
  from: vassal
  buildFile.xml: {mark;Kind: return;Discard;;«Card¦Cards»}
unknown-global-property:
  from: vassal
  buildFile.xml: {mark;Kind: 'setprop;«Layer¦Cash»;;Pay::P\\,1;'}
unknown-trait:
  from: vassal
  buildFile.xml: {mark;Kind: «clown¦clone»;Copy;}
unreadable-module-image:
  from: vassal
  images/unit.png: «not a picture¦!picture [2, 2]»
unsupported-svg-feature:
  from: vassal
  buildFile.xml: {unit.png;Gun: gun.svg;Gun}
  images/gun.svg: <svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect fill="#ff0000«80¦»"/></svg>
wrong-build-file-name:
  from: vassal
  moduledata: {3.7.0: «3.4.0¦3.5.0»}
wrong-marker-path:
  from: vassal
  buildFile.xml:
    mark;Kind: 'placemark;Tow;;VASSAL.build.module.PieceWindow:Units\/VASSAL.build.widget.PieceSlot:«Truck¦Tank»;null;0;0;false'
filter-matches-nothing:
  from: vassal
  buildFile.xml:
    </VASSAL.build.GameModule>: |-
      <VASSAL.build.module.GlobalKeyCommand name="Sink" hotkey="40,0" filter="BasicName=«Tanks¦Tank»"/>
      </VASSAL.build.GameModule>
expression-for-a-name:
  from: vassal
  buildFile.xml: {'name="Cards"': 'name="Cards" selectSortProperty="«{Layer + Kind}¦Layer»"'}
extension-does-not-fit:
  run: validate Game
  Game/buildFile.xml: '<VASSAL.build.GameModule name="Example"><VASSAL.build.module.PieceWindow name="Units"/></VASSAL.build.GameModule>'
  Game_ext/More.vmdx: !zip
    buildFile.xml: |
      <VASSAL.build.module.ModuleExtension module="Example">
      <VASSAL.build.module.ExtensionElement target="VASSAL.build.module.«Map:World¦PieceWindow:Units»">
      <VASSAL.build.widget.PanelWidget entryName="More"/>
      </VASSAL.build.module.ExtensionElement>
      </VASSAL.build.module.ModuleExtension>
stale-setup:
  from: vassal
  buildFile.xml: &setup
    </VASSAL.build.GameModule>: |-
      <VASSAL.build.module.PredefinedSetup name="1914" file="1914.vsav" useFile="true"/>
      </VASSAL.build.GameModule>
  1914.vsav: !zip
    savedGame: "begin_save\e+/7/mark;«Rank¦Layer»\tpiece;;;unit.png;Tank/low\tWorld;5;5;1\eend_save"
unreadable-setup:
  from: vassal
  buildFile.xml: *setup
  1914.vsav: !zip {«readme¦savedGame»: begin_save}
mask-leak:
  from: vassal
  buildFile.xml:
    mark;Kind&#9;piece;;;unit.png;Gun/: obs;;unit.png;;B;?;sides:Red&#9;piece;;;unit.png;Gun/null;
    </VASSAL.build.GameModule>: |-
      <VASSAL.build.module.Inventory name="List" leafFormat="«$BasicName$¦$PieceName$»"/>
      </VASSAL.build.GameModule>
