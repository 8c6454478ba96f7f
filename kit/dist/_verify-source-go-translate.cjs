// Generated from kit/src by `npm run bundle`. Do not edit.
const require_lezer = require("./_verify-source-lezer.cjs");
const require_tree = require("./_verify-source-tree.cjs");
const insertedSemi = 177, space$1 = 179, identifier = 184, String = 12, closeParen$1 = 13, Number = 17, Rune = 20, closeBrace$1 = 25, closeBracket = 53, IncDecOp = 95, _return = 142, _break = 144, _continue = 145, fallthrough = 148;
const newline = 10, carriageReturn = 13, space = 32, tab = 9, slash = 47, closeParen = 41, closeBrace = 125;
const semicolon = new require_lezer.ExternalTokenizer((input, stack) => {
	for (let scan = 0, next = input.next;;) {
		if (stack.context && (next < 0 || next == newline || next == carriageReturn || next == slash && input.peek(scan + 1) == slash) || next == closeParen || next == closeBrace) input.acceptToken(insertedSemi);
		if (next != space && next != tab) break;
		next = input.peek(++scan);
	}
}, { contextual: true });
let trackedTokens = new Set([
	IncDecOp,
	identifier,
	Rune,
	String,
	Number,
	_break,
	_continue,
	_return,
	fallthrough,
	closeParen$1,
	closeBracket,
	closeBrace$1
]);
const trackTokens = new require_lezer.ContextTracker({
	start: false,
	shift: (context, term) => term == space$1 ? context : trackedTokens.has(term)
});
const goHighlighting = require_lezer.styleTags({
	"func interface struct chan map const type var": require_lezer.tags.definitionKeyword,
	"import package": require_lezer.tags.moduleKeyword,
	"switch for go select return break continue goto fallthrough case if else defer": require_lezer.tags.controlKeyword,
	"range": require_lezer.tags.keyword,
	Bool: require_lezer.tags.bool,
	String: require_lezer.tags.string,
	Rune: require_lezer.tags.character,
	Number: require_lezer.tags.number,
	Nil: require_lezer.tags.null,
	VariableName: require_lezer.tags.variableName,
	DefName: require_lezer.tags.definition(require_lezer.tags.variableName),
	TypeName: require_lezer.tags.typeName,
	LabelName: require_lezer.tags.labelName,
	FieldName: require_lezer.tags.propertyName,
	"FunctionDecl/DefName": require_lezer.tags.function(require_lezer.tags.definition(require_lezer.tags.variableName)),
	"TypeSpec/DefName": require_lezer.tags.definition(require_lezer.tags.typeName),
	"CallExpr/VariableName": require_lezer.tags.function(require_lezer.tags.variableName),
	LineComment: require_lezer.tags.lineComment,
	BlockComment: require_lezer.tags.blockComment,
	LogicOp: require_lezer.tags.logicOperator,
	ArithOp: require_lezer.tags.arithmeticOperator,
	BitOp: require_lezer.tags.bitwiseOperator,
	"DerefOp .": require_lezer.tags.derefOperator,
	"UpdateOp IncDecOp": require_lezer.tags.updateOperator,
	CompareOp: require_lezer.tags.compareOperator,
	"= :=": require_lezer.tags.definitionOperator,
	"<-": require_lezer.tags.operator,
	"~ \"*\"": require_lezer.tags.modifier,
	"; ,": require_lezer.tags.separator,
	"... :": require_lezer.tags.punctuation,
	"( )": require_lezer.tags.paren,
	"[ ]": require_lezer.tags.squareBracket,
	"{ }": require_lezer.tags.brace
});
const spec_identifier = {
	__proto__: null,
	package: 10,
	import: 18,
	true: 380,
	false: 380,
	nil: 383,
	struct: 48,
	func: 68,
	interface: 78,
	chan: 94,
	map: 118,
	make: 157,
	new: 159,
	const: 204,
	type: 212,
	var: 224,
	if: 236,
	else: 238,
	switch: 242,
	case: 248,
	default: 250,
	for: 260,
	range: 266,
	go: 270,
	select: 274,
	return: 284,
	break: 288,
	continue: 290,
	goto: 292,
	fallthrough: 296,
	defer: 300
};
const parser = require_lezer.LRParser.deserialize({
	version: 14,
	states: "!>[O#{QQOOP$SOQOOO&UQTO'#CbO&]QRO'#FlO]QQOOOOQP'#Cn'#CnOOQP'#Co'#CoO&eQQO'#C|O(kQQO'#C{O)]QRO'#GiO+tQQO'#D_OOQP'#Ge'#GeO+{QQO'#GeO.aQTO'#GaO.hQQO'#D`OOQP'#Gm'#GmO.mQRO'#GdO/hQQO'#DgOOQP'#Gd'#GdO/uQQO'#DrO2bQQO'#DsO4QQTO'#GqO,^QTO'#GaO4XQQO'#DxO4^QQO'#D{OOQO'#EQ'#EQOOQO'#ER'#EROOQO'#ES'#ESOOQO'#ET'#ETO4cQQO'#EPO5}QQO'#EPOOQP'#Ga'#GaO6UQQO'#E`O6^QQO'#EcOOQP'#G`'#G`O6cQQO'#EsOOQP'#G_'#G_O&]QRO'#FnOOQO'#Fn'#FnO9QQQO'#G^QOQQOOO&]QROOO9XQQO'#C`O9^QSO'#CdO9lQQO'#C}O9tQQO'#DSO9yQQO'#D[O:kQQO'#CsO:pQQO'#DhO:uQQO'#EeO:}QQO'#EiO;VQQO'#EoO;_QQO'#EuO<uQQO'#ExO<|QQO'#FRO4cQQO'#FWO=WQQO'#FYO=]QRO'#F_O=jQRO'#FaO=uQQO'#FaOOQP'#Fe'#FeO4cQQO'#FgP=zOWO'#C^POOO)CAz)CAzOOQO'#G]'#G]OOQO,5<W,5<WOOQO-E9j-E9jO?TQTO'#CqOOQO'#C|'#C|OOQP,59g,59gO?tQQO'#D_O@fQSO'#FuO@kQQO'#C}O@pQQO'#D[O9XQQO'#FqO@uQRO,5=TOAyQQO,59yOCVQSO,5:[O@kQQO'#C}OCaQQO'#DjOOQP,59^,59^OOQO,5<a,5<aO?tQQO'#DeOOQO,5:e,5:eOOQO-E9s-E9sOOQP,59z,59zOOQP,59|,59|OCqQSO,5:QO(kQQO,5:ROC{QQO,5:RO&]QRO'#FxOOQO'#Fx'#FxOFjQQO'#GpOFwQQO,5:^OF|QQO,5:_OHdQQO,5:`OHlQQO,5:aOHvQRO'#FyOIaQRO,5=]OIuQQO'#DzOOQP,5:d,5:dOOQO'#EV'#EVOOQO'#EW'#EWOOQO'#EX'#EXOOQO'#EZ'#EZOOQO'#E['#E[O4cQQO,5:pO4cQQO,5:pO4cQQO,5:pO4cQQO,5:pO4cQQO,5:pO4cQQO,5:wOOQP,5:x,5:xO?tQQO'#EOOOQP,5:g,5:gOOQP,5:k,5:kO9yQQO,59vO4cQQO,5:zO4cQQO,5:}OI|QRO,5;_OOQO,5<Y,5<YOOQO-E9l-E9lO]QQOOOOQP'#Cb'#CbOOQP,58z,58zOOQP'#Cf'#CfOJWQQO'#CfOJ]QSO'#CkOOQP,59O,59OOJkQQO'#DPOLZQQO,5<UOLbQQO,59iOLsQQO,5<TOMpQQO'#DUOOQP,59n,59nOOQP,59v,59vONfQQO,59vONmQQO'#CwOOQP,59_,59_O?tQQO,5:SONxQRO'#EgO! VQQO'#EhOOQP,5;P,5;PO! |QQO'#EkO!!WQQO'#EnOOQP,5;T,5;TO!!`QRO'#EqO!!mQQO'#ErOOQP,5;Z,5;ZO!!uQTO'#CbO!!|QTO,5;aO&]QRO,5;aO!#WQQO,5;jO!$yQTO,5;dO!%WQQO'#EzOOQP,5;d,5;dO&]QRO,5;dO!%cQSO,5;mO!%mQQO'#E`O!%uQQO'#EcO!%zQQO'#FTO!&UQQO'#FTOOQP,5;m,5;mO!&ZQQO,5;mO!&`QTO,5;rO!&mQQO'#F[OOQP,5;t,5;tO!&xQTO'#GqOOQP,5;y,5;yOOQP'#Et'#EtOOQP,5;{,5;{O!']QTO,5<RPOOO'#Fk'#FkP!'jOWO,58xPOOO,58x,58xO!'uQQO,59yO!'zQQO'#GgOOQP,59i,59iO(kQQO,59vOOQP,5<],5<]OOQP-E9o-E9oOOQP1G/e1G/eOOQP1G/v1G/vO!([QSO'#DlO!(lQQO'#DlO!(wQQO'#DkOOQO'#Go'#GoO!(|QQO'#GoO!)UQQO,5:UO!)ZQQO'#GnO!)fQQO,5:PPOQO'#Cq'#CqO(kQQO1G/lOOQP1G/m1G/mO(kQQO1G/mOOQO,5<d,5<dOOQO-E9v-E9vOOQP1G/x1G/xO!)kQSO1G/yOOQP'#Cy'#CyOOQP1G/z1G/zO?tQQO1G/}O!)xQSO1G/{O!*YQQO1G/|O!*gQTO,5<eOOQP-E9w-E9wOOQP,5:f,5:fO!+QQQO,5:fOOQP1G0[1G0[O!,vQTO1G0[O!.wQTO1G0[O!/OQTO1G0[O!0pQTO1G0[O!1QQTO1G0cO!1bQQO,5:jOOQP1G/b1G/bOOQP1G0f1G0fOOQP1G0i1G0iOOQP1G0y1G0yOOQP,59Q,59QO&]QRO'#FmO!1mQSO,59VOOQP,59V,59VOOQO'#DQ'#DQO?tQQO'#DQO!1{QQO'#DQOOQO'#Gh'#GhO!2SQQO'#GhO!2[QQO,59kO!2aQSO'#CqOJkQQO'#DPOOQP,5=R,5=ROLsQQO1G1pOOQP1G/w1G/wO.hQQO'#ElO!2uQRO1G1oO@kQQO1G1oO@kQQO'#DVO?tQQO'#DWOOQP'#Gk'#GkO!3QQRO'#GjOOQP'#Gj'#GjO&]QRO'#FsO!3cQQO,59pOOQP,59p,59pO!3jQRO'#CxO!3xQQO'#CxO!4PQRO'#CxO.hQQO'#CxO&]QRO'#FoO!4[QQO,59cOOQP,59c,59cO!4gQQO1G/nO4cQQO,5;RO!4lQQO,5;RO&]QRO'#FzO!4qQQO,5;SOOQP,5;S,5;SO!6dQQO'#DgO?tQQO,5;VOOQP,5;V,5;VO&]QRO'#F}O!6kQQO,5;YOOQP,5;Y,5;YO!6sQRO,5;]O4cQQO,5;]O&]QRO'#GOO!7OQQO,5;^OOQP,5;^,5;^O!7WQRO1G0{O!7cQQO1G0{O4cQQO1G1UO!8yQQO1G1UOOQP1G1O1G1OO!9RQQO'#GPO!9]QQO,5;fOOQP,5;f,5;fO4cQQO'#E{O!9hQQO'#E{O<uQQO1G1OOOQP1G1X1G1XO!9mQQO,5:zO!9mQQO,5:}O!9wQSO,5;oO!:RQQO,5;oO!:YQQO,5;oO!9RQQO'#GRO!:dQQO,5;vOOQP,5;v,5;vO!<SQQO'#F]O!<ZQQO'#F]POOO-E9i-E9iPOOO1G.d1G.dO!<`QQO,5:VO!<jQQO,5=ZO!<wQQO,5=ZOOQP1G/p1G/pO!=PQQO,5=YO!=ZQQO,5=YOOQP1G/k1G/kOOQP7+%W7+%WOOQP7+%X7+%XOOQP7+%e7+%eO!=fQQO7+%eO!=kQQO7+%iOOQP7+%g7+%gO!=pQQO7+%gO!=uQQO7+%hO!>SQSO7+%hOOQP7+%h7+%hO4cQQO7+%hOOQP1G0Q1G0QO!>aQQO1G0QOOQP1G0U1G0UO!>iQQO1G0UOF|QQO1G0UOOQO,5<X,5<XOOQO-E9k-E9kOOQP1G.q1G.qOOQO,59l,59lO?tQQO,59lO!?fQQO,5=SO!?mQQO,5=SOOQP1G/V1G/VO!?uQQO,59yO!@QQRO7+'[O@kQQO7+'[O!@]QQO'#EmO!@gQQO'#HOO!@oQQO,5;WOOQP7+'Z7+'ZO!@tQRO7+'ZOOQP,59q,59qOOQP,59r,59rOOQO'#DZ'#DZO!@`QQO'#FtO!APQRO,59tOOQO,5<_,5<_OOQO-E9q-E9qOOQP1G/[1G/[OOQP,59d,59dOHgQQO'#FpO!3xQQO,59dO!AbQRO,59dO!AmQRO,59dOOQO,5<Z,5<ZOOQO-E9m-E9mOOQP1G.}1G.}O(kQQO7+%YOOQP1G0m1G0mO4cQQO1G0mOOQO,5<f,5<fOOQO-E9x-E9xOOQP1G0n1G0nO!A{QQO'#GdOOQP1G0q1G0qOOQO,5<i,5<iOOQO-E9{-E9{OOQP1G0t1G0tO4cQQO1G0wOOQP1G0w1G0wOOQO,5<j,5<jOOQO-E9|-E9|OOQP1G0x1G0xO!B`QQO7+&gO!BhQSO7+&gO!CvQSO7+&pO!C}QQO7+&pOOQO,5<k,5<kOOQO-E9}-E9}OOQP1G1Q1G1QO!DUQQO,5;gOOQO,5;g,5;gO!DZQSO7+&jOOQP7+&j7+&jO!DeQQO7+&pO!7cQQO1G1[O!DjQQO1G1ZOOQO1G1Z1G1ZO!DqQSO1G1ZOOQO,5<m,5<mOOQO-E:P-E:POOQP1G1b1G1bO!D{QSO'#GqO!E`QQO'#F^O!EeQQO'#F^O!EjQQO,5;wOOQO,5;w,5;wO!EoQSO1G/qOOQO1G/q1G/qO!E|QSO'#DoO!F^QQO'#DoO!FiQQO'#DnOOQO,5<c,5<cO!FnQQO1G2uOOQO-E9u-E9uOOQO,5<b,5<bO!F{QQO1G2tOOQO-E9t-E9tOOQP<<IP<<IPOOQP<<IT<<ITOOQP<<IR<<IRO!GVQSO<<ISOOQP<<IS<<ISO4cQQO<<ISO!GdQSO<<ISOOQP7+%l7+%lO!GnQQO7+%lOOQP7+%p7+%pO!GsQQO7+%pO!GxQQO7+%pOOQO1G/W1G/WOOQO,5<^,5<^O!HQQQO1G2nOOQO-E9p-E9pOOQP<<Jv<<JvO!HXQRO<<JvO.hQQO'#F{O!@]QQO,5;XOOQO,5;X,5;XO!HdQQO,5=jO!HlQQO,5=jOOQO1G0r1G0rOOQP<<Ju<<JuOOQP,5<`,5<`OOQP-E9r-E9rOOQO,5<[,5<[OOQO-E9n-E9nO!HtQRO1G/OOOQP1G/O1G/OOOQP<<Ht<<HtOOQP7+&X7+&XO!IPQQO'#DeOOQP7+&c7+&cOOQP<<JR<<JRO!IWQRO<<JRO!IcQQO<<J[O!IkQQO<<J[OOQO1G1R1G1ROOQP<<JU<<JUO4cQQO<<J[O!IpQSO7+&vOOQO7+&u7+&uO!IzQQO7+&uO4cQQO,5;xOOQO1G1c1G1cO!<`QQO,5:YP!<`QQO'#FwP?tQQO'#FvOOQPAN>nAN>nO4cQQOAN>nO!JRQSOAN>nOOQP<<IW<<IWOOQP<<I[<<I[O!J]QQO<<I[P!>qQQO'#FrOOQPAN@bAN@bOOQO,5<g,5<gOOQO-E9y-E9yOOQO1G0s1G0sOOQO,5<h,5<hO!JeQQO1G3UOOQO-E9z-E9zOOQP7+$j7+$jO!JmQQO'#GnO!B`QQOAN?mO!JxQQOAN?vO!KPQQOAN?vO!LYQSOAN?vOOQO<<Ja<<JaO!LaQSO1G1dO!LkQSO1G/tOOQO1G/t1G/tO!LxQSOG24YOOQPG24YG24YOOQPAN>vAN>vO!MSQQOAN>vP.hQQO'#F|OOQPG25XG25XO!MXQQOG25bO!M^QQO'#FPOOQPG25bG25bO!MiQQOG25bOOQPLD)tLD)tOOQPG24bG24bO!KPQQOLD*|O!9RQQO'#GQO!MqQQO,5;kOOQP,5;k,5;kO?tQQO'#FQO!M|QQO'#FQO!NRQQOLD*|OOQP!$'Nh!$'NhOOQO,5<l,5<lOOQO-E:O-E:OOOQP1G1V1G1VO!NYQQO,5;lOOQO,5;l,5;lO!N_QQO!$'NhOOQO1G1W1G1WO!KPQQO!)9DSOOQP!.K9n!.K9nO#!ZQTO'#CqO#!nQTO'#CqO#$]QSO'#CqO#$gQSO'#CqO#&kQSO'#CqO#&uQQO'#FyO#'SQQO'#FyO#'^QQO,5=]O#'iQQO,5=]O#'qQQO,5:pO!7cQQO,5:pOF|QQO,5:pO#'qQQO,5:pO!7cQQO,5:pOF|QQO,5:pO#'qQQO,5:pO!7cQQO,5:pOF|QQO,5:pO#'qQQO,5:pO!7cQQO,5:pOF|QQO,5:pO#'qQQO,5:pO!7cQQO,5:pOF|QQO,5:pO!7cQQO,5:wO!7cQQO,5:zO!7cQQO,5:}O#)XQSO'#CbO#*]QSO'#CbO#*pQSO'#GqO#+QQSO'#GqO#+_QRO'#GgO#,XQSO,5<eO#,iQSO,5<eO#,vQSO1G0[O#.QQTO1G0[O#.XQSO1G0[O#.cQSO1G0[O#1ZQTO1G0[O#1bQSO1G0[O#2sQSO1G0[O#2zQTO1G0[O#3RQSO1G0[O#4gQSO1G0[O#4nQTO1G0[O#4xQSO1G0[O#5VQSO1G0cO#5rQTO'#CqO#5yQTO'#CqO#6pQSO'#GqO#'qQQO'#EPO!7cQQO'#EPOF|QQO'#EPO#8kQQO'#EPO#8uQQO'#EPO#9PQQO'#EPO#9ZQQO'#E`O#9cQQO'#EcO@kQQO'#C}O?tQQO,5:RO#9hQQO,59vO#:wQQO,59vO?tQQO,59vO?tQQO1G/lO?tQQO1G/mO?tQQO7+%YO?tQQO'#C{O#;OQQO'#DgO#9hQQO'#D[O#;VQQO'#D[O#;[QSO,5:QO#;fQQO,5:RO#;kQQO1G/nO?tQQO,5:SO#;pQQO'#Dh",
	stateData: "#;z~O$yOSPOS$zPQ~OVvOX{O[oO^YOaoOdoOh!POjcOr|Ow}O!P!OO!QnO!WaO!]!QO!phO!qhO#Y!RO#^!SO#d!TO#j!UO#m!VO#v!WO#{!XO#}!YO$S!ZO$U![O$V![O$W!]O$Y!^O$[!_O%OQO%UTO%VUO%YVO%fiO%giO%hjO%ikO%jlO$v%QP~OTzO~P]O$z!`O~OVeXZeX^eX^!TXj!TXnUXneX!QeX!WeX!W!TX!|eX#ReX#TeX#UeX#WUX$weX%YeX%`eX%feX%geX%ieX%jeX%keX%leX%meX%neX%oeX%peX%qeX~O!a#hX~P$XOV!bO$w!bO~O[!wX^pX^!wXa!wXd!wXhpXh!wXrpXr!wXwpXw!wX!PpX!P!wX!QpX!Q!wX!WpX!W!wX!]pX!]!wX!p!wX!q!wX%OpX%O!wX%U!wX%V!wX%YpX%Y!wX%f!wX%g!wX%h!wX%i!wX%j!wX~O^!hOh!POr!jOw}O!P!OO!Q!kO!WaO!]!QO%O!eO%Y!fO~On!lO#W%]XV%]X^%]Xh%]Xr%]Xw%]X!P%]X!Q%]X!W%]X!]%]X#T%]X$w%]X%O%]X%Y%]Xu%]X~O[oO^YOaoOdoOh!POr!pOw}O!P!OO!WaO!]!QO!phO!qhO%O+zO%UTO%VUO%YVO%fiO%giO%hjO%ikO%jlO~O!Q-RO~P*aOj!qO^%XX]%XXn%XX!V%XX~O!W!tOV%TXZ%TX^%TXn%TX!Q%TX!W%TX!|%TX#R%TX#T%TX#U%TX$w%TX%Y%TX%`%TX%f%TX%g%TX%i%TX%j%TX%k%TX%l%TX%m%TX%n%TX%o%TX%p%TX%q%TX]%TX!V%TXj%TXi%TX!a%TXu%TX~OZ!sO~P,^O%O!eO~O!W!tO^%WXj%WX]%WXn%WX!V%WXu%WXV%WX$w%WX%`%WX#T%WX[%WX!a%WX~Ou!{O!QnO!V!zO~P*aOV!}O[oO^YOaoOdoOh!POjcOr!pOw}O!P!OO!QnO!WaO!]!QO!phO!qhO#Y!RO#^!SO#d!TO#j!UO#m!VO#v!WO#{!XO#}!YO$S!ZO$U![O$V![O$W!]O$Y!^O$[!_O%OQO%UTO%VUO%YVO%fiO%giO%hjO%ikO%jlOi%dP~O^#QO~OZ#RO^#VOn#TO!Q#cO!W#SO#R#dO%Y#XO%`#ZO%fiO%giO%i#ZO%j#YO%k#XO%l#XO%m#YO%n#YO%o#YO%p#[O%q#]OV`X#T%eX#U%eX$w`X~O!|#`O~P2gO^#VO~O^#eO~O!QnO~P*aO[oO^YOaoOdoOh!POr!pOw}O!QnO!WaO!]!QO!phO!qhO%O+zO%UTO%VUO%YVO%fiO%giO%hjO%ikO%jlO~O!P#hO~P4jO#T#iO#U#iO~O#W#jO~O!a#kO~OVvO[oO^YOaoOdoOh!POjcOr|Ow}O!P!OO!QnO!WaO!]!QO!phO!qhO#Y!RO#^!SO#d!TO#j!UO#m!VO#v!WO#{!XO#}!YO$S!ZO$U![O$V![O$W!]O$Y!^O$[!_O%OQO%UTO%VUO%YVO%fiO%giO%hjO%ikO%jlO~O$v%QX~P6hO%O#oO~OZ#rO[#qO^#sO%O#oO~O^#uO%O#oO~Oj#yO~O^!hOh!POr!jOw}O!P!OO!Q#|O!WaO!]!QO%O!eO%Y!fO~Oj#}O~O!W$PO~O^$RO%O#oO~O^$UO%O#oO~O^$XO%O#oO~O[oO^YOaoOdoOh!POr!pOw}O!P!OO!Q-SO!WaO!]!QO!phO!qhO%O$ZO%UTO%VUO%YVO%fiO%giO%hjO%ikO%jlO~Oj$`O~P;_OV$fOjcO~P;_Oj$kO~O!QnOV$RX$w$RX~P*aO%O$oOV$TX$w$TX~O%O$oO~O${$rO$|$rO$}$tO~OZeX^!TX!W!TXj!TXn!TXh!TXr!TXw!TX{!TX!P!TX!Q!TX!]!TX%O!TX%Y!TX~O]!TX!V!TXu!TX#T!TXV!TX$w!TX%`!TX[!TX!a!TX~P>VO^!hOh!POr-WOw}O!P-bO!Q-cO!W-aO!]-hO%O!eO%Y!fO~OZ!sO~O^#uO~O!P$xO~On!lO#W%]aV%]a^%]ah%]ar%]aw%]a!P%]a!Q%]a!W%]a!]%]a#T%]a$w%]a%O%]a%Y%]au%]a~O]${O^#QO~OZ#RO^#VO!W#SO%Y#XO%`#ZO%fiO%giO%i#ZO%j#YO%k#XO%l#XO%m#YO%n#YO%o#YO%p#[O%q#]O~O]$|O!|,ZO~PBROj!qOn%QO!QnOi%cP~P*aO!V%WO!|#`O~PBRO!V%YO~OV!}O[oO^YOaoOdoOh!POjcOr!pOw}O!P!OO!QnO!WaO!]!QO!phO!qhO#Y!RO#^!SO#d!TO#j!UO#m!VO#v!WO#{!XO#}!YO$S!ZO$U![O$V![O$W!]O$Y!^O$[!_O%OQO%UTO%VUO%YVO%fiO%giO%hjO%ikO%jlO~Oi%dX#p%dX#q%dX~PDQOi%]O~O[oO^YOaoOdoOh!POr!pOw}O!P!OO!Q-TO!WaO!]!QO!phO!qhO%O,OO%UTO%VUO%YVO%fiO%giO%hjO%ikO%jlO~O^%aO%O%_O~O!QnO!a%cO~P*aO!QnOn$mX#T$mX#U$mXV$mX$w$mX!a$mX~P*aOn#TO#T%ea#U%eaV%ea$w%ea!a%ea~O]%fO~PF|OV#ga$w#ga~PDTO[%sO~OZ#rO[#qO]%vO%O#oO~O^!hOh!POn%zOr-WOu%xOw}O!P-bO!Q-cO!W-aO!]-hO%O,gO%Y!fO]%[P~O^&OOh!POr!jOw}O!P!OO!Q!kO!WaO!]!QO%Y!fO^%ZXj%ZX~O%O%}O~PKfOjcO^qa]qanqa!Vqa~O^#uO!W&SO~O^!hOh!POr-WOw}O{&WO!P-bO!Q-cO!W-aO!]-hO%O,{O%Y!fO~Oi&^O~PL{O^!hOh!POr!jOw}O!Q!kO!WaO!]!QO%O!eO%Y!fO~O!P#hO~PMwOi&eO%O,|O%Y!fO~O#T&gOV#ZX$w#ZX~P?tO]&kO%O#oO~O^!hOh!POr-WOw}O!P-bO!Q-cO!]-hO%O!eO%Y!fO~O!W&lO#T&mO~P! _O]&qO%O#oO~O#T&sOV#eX$w#eX~P?tO]&vO%O#oO~OjeX~P$XOjcO!|,[O~P2gOn!lO#W&yO#W%]X~O^#VOn#TO!Q#cO!W#SO!|,[O#R#dO%Y#XO%`#ZO%fiO%giO%i#ZO%j#YO%k#XO%l#XO%m#YO%n#YO%o#YO%p#[O%q#]OV`X#T%eX#U%eX~OZ&zOj$`O$w`X~P!#cOi'OO#p'PO#q'QO~OZ#ROjcO~P!#cO#T'TO#U#iO~O#W'UO~OV'WO!QnO~P*aOV'XO~OjcO~O!|#`OV#za$w#za~PBROi'[O#p']O#q'^O~On#TO!|#`OV%eX$w%eX!a%eX~PBRO!|#`OV$Za$w$Za~PBRO${$rO$|$rO$}'`O~O]${O~O%O!eO]%ZXn%ZX!V%ZX~PKfO!|#`Oi!_Xn!_X!a!`X~PBROi!_Xn!_X!a!`X~O!a'aO~On'bOi%cX~Oi'dO~On'eO!V%bX!a%bX~O!V'gO~O]'jOn'kO!|,]O~PBROn'nO!V'mO!a'oO!|#`O~PBRO!QnO!V'qO!a'rO~P*aO!|#`On$ma#T$ma#U$maV$ma$w$ma!a$ma~PBRO]'sOu'tO~O%Y#XO%j#YO%k#XO%l#XO%m#YO%n#YO%o#YOV!xiZ!xi^!xin!xi!Q!xi!W!xi!|!xi#R!xi#T!xi#U!xi$w!xi%`!xi%f!xi%g!xi%i!xi%p!xi%q!xi~O!V!xii!xi!a!xi~P!+YO%Y#XO%`#ZO%fiO%giO%i#ZO%j#YO%k#XO%l#XO%m#YO%n#YO%o#YOV!xiZ!xi^!xin!xi!Q!xi!W!xi#R!xi#T!xi#U!xi$w!xi%p!xi%q!xi!V!xii!xi!a!xi~O!|!xi~P!-TO!|#`O~P!-TO%Y#XO%`#ZO%fiO%giO%i#ZO%j#YO%k#XO%l#XO%m#YO%n#YO%o#YO%p#[OV!xiZ!xi^!xin!xi!Q!xi!W!xi#R!xi#T!xi#U!xi$w!xi%q!xi~O!|#`O!V!xii!xi!a!xi~P!/VO!|#`OV#Pi$w#Pi!a#Pi~PBRO]'uOn'wOu'vO~OZ#rO[#qO]'zO%O#oO~Ou'|O~P?tOn'}O]%[X~O](PO~OZeX^mX^!TXj!TX!WmX!W!TX~OjcOV$]i$w$]i~O%`([OV%^X$w%^Xn%^X!V%^X~Oi(aO~PL{O[(bO!W!tOVlX$wlX~On(cO~P?tO[(bOVlX$wlX~Oi(iO%O,|O%Y!fO~O!V(jO~O#T(lO~O](oO%O#oO~O[oO^YOaoOdoOh!POr!pOu-eOw}O!P!OO!QnO!V-XO!WaO!]!QO!phO!qhO%UTO%VUO%YVO%fiO%giO%hjO%ikO%jlO~O%O+}O~P!4yO](tO%O#oO~O#T(uOV#ea$w#ea~O](yO%O#oO~O#k(zOV#ii$w#ii~O[oO^YOaoOdoOh!POr!pOw}O!P!OO!Q-SO!WaO!]!QO!phO!qhO%O+{O%UTO%VUO%YVO%fiO%giO%hjO%ikO%jlO~O^(}O%O%_O~O#p%dP#q%dP~P/uOi)QO#p'PO#q'QO~O!a)SO~O!QnO#y)WO~P*aOV)XO!|#`O~PBROj#wa~P;_OV)XO!QnO~P*aOi)^O#p']O#q'^O~O[oO^YOaoOdoOh!POr!pOw}O!P!OO!QnO!WaO!]!QO!phO!qhO%UTO%VUO%YVO%fiO%giO%hjO%ikO%jlO~O%O,hO~P!:oO!a)cO~Oj!qO!QnO~P*aOj!qO!QnOi%ca~P*aOn)jOi%ca~O!V%ba!a%ba~P?tOn)mO!V%ba!a%ba~O])oO~O])pO~O!V)qO~O!QnO!V)sO!a)tO~P*aO!V)sO!a)tO!|#`O~PBRO])vOn)wO~O])xOn)yO~O^!hOh!POr-WOu%xOw}O!P-bO!Q-cO!W-aO!]-hO%O,gO%Y!fO~O]%[a~P!>qOn)}O]%[a~O]${O]tXntX~OjcOV$^q$w$^q~On*RO{&WO~P?tOn*UO!V%rX~O!V*WO~OjcOV$]q$w$]q~O%`([OV|a$w|an|a!V|a~O[*_OVla$wla~O[*_O!W!tOVla$wla~On*RO{&WO!W*bO^%WXj%WX~P! _OjcO#j!UO~OjcO!|,[O~PBROZ*fO^#VO!W#SO%Y#XO%`#ZO%fiO%giO%i#ZO%j#YO%k#XO%l#XO%m#YO%n#YO%o#YO%p#[O%q#]O~O!|#`O~P!BrO#^*gO~P?tO!a*hO~Oj$`O!|,[O~P!BrO#W*jO~Oj#wi~P;_OV*mO!|#`O~PBROn#TO!Q#cO!|#`O!a$QX#T%eX~PBRO#T*nO~O#W*nO~O!a*oO~O!|#`Oi!_in!_i~PBRO!|#`Oi!bXn!bX!a!cX~PBROi!bXn!bX!a!cX~O!a*pO~Oj!qO!QnOi%ci~P*aO!V%bi!a%bi~P?tO!V*sO!a*tO!|#`O~PBRO!V*sO!|#`O~PBRO]*vO~O]*wO~O]*wOu*xO~O]%[i~P!>qOjcOV$^y$w$^y~O%O!eO!V%ra~On+PO!V%ra~O[+ROVli$wli~O%O+|O~P!4yO#k+TOV#iy$w#iy~O^+UO%O%_O~O]+VO~O!|,[Oj#xq~PBROj#wq~P;_O!V+^O!|#`O~PBRO]+_On+`O~O%O!eO!V%ri~O^#QOn'eO!V%bX~O#^+cO~P?tOj+dO~O^#VO!W#SO!|#`O%Y#XO%`#ZO%fiO%giO%i#ZO%j#YO%k#XO%l#XO%m#YO%n#YO%o#YO%p#[O%q#]O~OZ+fO~P!KUO!|#`O!a$Qi~PBRO!|#`Oi!bin!bi~PBRO!V+gO!|#`O~PBRO]+hO~O]+iO~Oi+lO#p+mO#q+nO~O^+oO%O%_O~Oi+sO#p+mO#q+nO~O!a+uO~O#^+vO~P?tO!a+wO~O]+xO~OZeX^eX^!TXj!TX!WeX!W!TX!|eX%YeX%`eX%feX%geX%ieX%jeX%keX%leX%meX%neX%oeX%peX%qeXVeXneX!QeX#ReX#TeX#UeX$weX~O]eX]!TX!VeXieX!aeX~P!NdOjeX~P!NdOZeX^eX^!TXj!TX!WeX!W!TX!|eX%YeX%`eX%feX%geX%ieX%jeX%keX%leX%meX%neX%oeX%peX%qeXn!TX!VeX~O]eX!V!TX~P#!uOh!TXr!TXw!TX{!TX!P!TX!Q!TX!]!TX%O!TX%Y!TX~P#!uOZeX^eX^!TXj!TXneX!WeX!W!TX!|eX%YeX%`eX%feX%geX%ieX%jeX%keX%leX%meX%neX%oeX%peX%qeX~O]eXueX~P#%WO]$mXn$mXu$mX~PF|Oj$mXn$mX~P!7cOn,PO]%eau%ea~On,QOj%ea~O[oO^YOaoOdoOh!POr!pOw}O!P!OO!Q-RO!WaO!]!QO!phO!qhO%O+|O%UTO%VUO%YVO%fiO%giO%hjO%ikO%jlO~OZeX]!TX^UXhUXnUXn!TXrUXuUXwUX!PUX!QUX!WUX!W!TX!]UX%OUX%YUX~OnUX!QeX!aeX#TeX#WUX~P#%WOn,PO!|,]O]%eXu%eX~PBROn,QO!|,[Oj%eX~PBRO^&OOV%ZXj%ZX$w%ZX]%ZXn%ZX!V%ZXu%ZX%`%ZX#T%ZX[%ZX!a%ZX~P?wO!|,]O]$man$mau$ma~PBRO!|,[Oj$man$ma~PBRO%Y#XO%j#YO%k#XO%l#XO%m#YO%n#YO%o#YOZ!xi]!xi^!xi!W!xi!|!xi%`!xi%f!xi%g!xi%i!xi%p!xi%q!xi~Oj!xi~P!+YOn!xiu!xi~P#,vO%Y#XO%`#ZO%fiO%giO%i#ZO%j#YO%k#XO%l#XO%m#YO%n#YO%o#YOZ!xi]!xi^!xi!W!xi!|!xi%p!xi%q!xi~O%Y#XO%`#ZO%fiO%giO%i#ZO%j#YO%k#XO%l#XO%m#YO%n#YO%o#YOV!xiZ!xi^!xij!xin!xi!Q!xi!W!xi#R!xi#T!xi#U!xi$w!xi%p!xi%q!xi~O!|!xi~P#/mOn!xiu!xi~P#.cO%Y#XO%`#ZO%fiO%giO%i#ZO%j#YO%k#XO%l#XO%m#YO%n#YO%o#YOZ!xi]!xi^!xi!W!xi%p!xi%q!xi~O!|,ZO~P#1lO!|,[O~P#/mO!|,]On!xiu!xi~P#1lO%Y#XO%`#ZO%fiO%giO%i#ZO%j#YO%k#XO%l#XO%m#YO%n#YO%o#YO%p#[OZ!xi]!xi^!xi!W!xi%q!xi~O!|,ZO~P#3`O!|,[Oj!xi~P!/VO!|,]On!xiu!xi~P#3`O!|,[Oj#Pi~PBROV!TXZeX^mX!W!TX$w!TX~O%`!TX~P#5aO[!TXhmXnmXrmXwmX!PmX!QmX!WmX!]mX%OmX%YmX~P#5aOn#TO!Q,dO!|,[O#R#dOj`X#T%eX#U%eX~PBRO[oO^YOaoOdoOh!POr!pOw}O!P#hO!WaO!]!QO!phO!qhO%UTO%VUO%YVO%fiO%giO%hjO%ikO%jlO~O!Q-RO%O+|O~P#7ZO!Q-SO%O+{O~P#7ZO!Q-TO%O,OO~P#7ZO#T,eO#U,eO~O#W,fO~O^!hOh!POr-WOw}O!P-bO!Q-ZO!W-aO!]-hO%O!eO%Y!fO~O^!hOh!POr-WOw}O!Q-cO!W-aO!]-hO%O!eO%Y!fO~O!P-YO~P#:YO%O+zO~P!4yO!P-[O~O!V-]O!|#`O~PBRO!V-^O~O!V-_O~O!W-gO~OP%ka%O~",
	goto: "!Fb%sPP%tP%wP%zP'SP'XPPPP'`'cP'u'uP)w'u-_PPP0j0m0qP1V4b1VP7s8XP1VP8b8e8iP8q8x1VPP1V8|<a?wPPCZ-_-_-_PCeCvCyPC|DR'u'uDW'uEW'u'u'u'uGYI['uPPJV'uJYMnMnMn'u! v! v!#WP!$d!%h!&h'cP'cPP'cP!&}P!'Z!'b!&}P!'e!'l!'u!(O!&}P!(R!(Y!&}!(]!(mPP!&}P!)P!)]PP!&}!)a!)j!&}P!)n!)nP!&}P!&}P!)q!)t!&z!&}P!&}PPP!&}P!&}P!)x!)x!*O!*U!*]!*c!*k!*q!*w!+O!+U!+[!+b!.x!/P!/V!/`!/t!/z!0R!0X!0_!0e!0k!0qPPPPPPPPP!0w!1m!1r!2S!2rPP!7W!:eP!>|!?e!?i!@e!@pP!@z!Di!Dp!Ds!EPPPPPPPPPPPPP!F^R!aPRyO!WXOScw!R!T!U!W#O#k#n#u$R$X&O&j&u&|'W'Y']'})X)}*m*y+jQ#pzU#r{#s%uQ#x|U$T!S$U&pQ$^!VQ$y!lR)V'RVROS#nQ#t{T%t#s%uR#t{qrOScw!U!V!W#O#k#n&|'W'Y)X*m+j%PoOSYacmnw!U!V!W!X!Z!_!q#O#Q#S#T#V#^#_#`#a#b#c#i#j#k#n$f%c&g&l&s&x&y&|'P'R'T'U'W'X'Y']'a'b'o'r'w(l(u)W)X)j)t*b*j*m*n*p*q*t+j,P,Q,T,U,V,W,X,Y,Z,[,],^,_,`,a,b,c,d,e,f-O-P-Q-R-S-T-a%O]OSYacmnw!U!V!W!X!Z!_!q#O#Q#S#T#V#^#_#`#a#b#c#i#j#k#n$f%c&g&l&s&x&y&|'P'R'T'U'W'X'Y']'a'b'o'r'w(l(u)W)X)j)t*b*j*m*n*p*q*t+j,P,Q,T,U,V,W,X,Y,Z,[,],^,_,`,a,b,c,d,e,f-O-P-Q-R-S-T-a#u!iW^!O!h!t!z#e#h#u#v#y#|#}$P$Q$T$W$v$x%W%Y%a%x%y&O&S&W&]&`&b&d&m'e'|'}(T(](d(j(p(})m)}*R*S*U*r*y+P+U+a+m+o,k-X-Y-Z-[-]-^-_-`-b-g'cbOSWYacmnw!O!U!V!W!X!Z!_!h!q!t!z#O#Q#S#T#V#^#_#`#a#b#c#e#h#i#j#k#n#u#v#y#|$P$Q$T$W$f$v$x%W%Y%a%c%x%y&O&W&]&`&g&l&m&s&x&y&|'P'R'T'U'W'X'Y']'a'b'e'o'r'w'|'}(T(](d(j(l(p(u(})W)X)j)m)t)}*S*b*j*m*n*p*q*r*t*y+U+j+m+o,P,Q,T,U,V,W,X,Y,Z,[,],^,_,`,a,b,c,d,e,f,k-O-P-Q-R-S-T-X-Y-Z-[-]-^-_-`-a-b-gR$O!PT&c#}&dW%`#R&z*f+fQ&Q#vS&V#y&]S&`#}&dR*[(c'cZOSWYacmnw!O!U!V!W!X!Z!_!h!q!t!z#O#Q#S#T#V#^#_#`#a#b#c#e#h#i#j#k#n#u#v#y#|$P$Q$T$W$f$v$x%W%Y%a%c%x%y&O&W&]&`&g&l&m&s&x&y&|'P'R'T'U'W'X'Y']'a'b'e'o'r'w'|'}(T(](d(j(l(p(u(})W)X)j)m)t)}*S*b*j*m*n*p*q*r*t*y+U+j+m+o,P,Q,T,U,V,W,X,Y,Z,[,],^,_,`,a,b,c,d,e,f,k-O-P-Q-R-S-T-X-Y-Z-[-]-^-_-`-a-b-g%fWOSWYacmnw!O!U!V!W!X!Z!_!q!z#O#Q#S#T#V#^#_#`#a#b#c#h#i#j#k#n#v#|$f$v$x%W%Y%c&g&l&s&x&y&|'P'R'T'U'W'X'Y']'a'b'o'r'w(j(l(u)W)X)j)t*b*j*m*n*p*q*t+j,P,Q,T,U,V,W,X,Y,Z,[,],^,_,`,a,b,c,d,e,f-O-P-Q-R-S-T-aS&b#}&d!{-`!h!t#e#u#y$P$Q$T$W%a%x%y&O&W&]&`&m'e'|'}(T(](d(p(})m)}*S*r*y+U+m+o,k-X-Y-Z-[-]-^-_-`-b-gQ#v|S$v!j!pU&P#v$v,k],k#x&Q&U&V(S-WS%{#u&OV)|'})}*yR#z}T&[#y&]]&X#y&](T(](p*SZ&Z#y&](T(p*ST(]&Y(^'s_OSWYacmnw!O!U!V!W!X!Z!_!h!q!t!z#O#Q#S#T#V#^#_#`#a#b#c#e#h#i#j#k#n#u#v#y#|#}$P$Q$T$W$f$v$x%W%Y%a%c%x%y&O&S&W&]&`&b&d&g&l&m&s&x&y&|'P'R'T'U'W'X'Y']'a'b'e'o'r'w'|'}(T(](d(j(l(p(u(})W)X)j)m)t)}*R*S*U*b*j*m*n*p*q*r*t*y+P+U+a+j+m+o,P,Q,T,U,V,W,X,Y,Z,[,],^,_,`,a,b,c,d,e,f,k-O-P-Q-R-S-T-X-Y-Z-[-]-^-_-`-a-b-g'r_OSWYacmnw!O!U!V!W!X!Z!_!h!q!t!z#O#Q#S#T#V#^#_#`#a#b#c#e#h#i#j#k#n#u#v#y#|#}$P$Q$T$W$f$v$x%W%Y%a%c%x%y&O&S&W&]&`&b&d&g&l&m&s&x&y&|'P'R'T'U'W'X'Y']'a'b'e'o'r'w'|'}(T(](d(j(l(p(u(})W)X)j)m)t)}*R*S*U*b*j*m*n*p*q*r*t*y+P+U+a+j+m+o,P,Q,T,U,V,W,X,Y,Z,[,],^,_,`,a,b,c,d,e,f,k-O-P-Q-R-S-T-X-Y-Z-[-]-^-_-`-a-b-gR!w^'bbOSWYacmnw!O!U!V!W!X!Z!_!h!q!t!z#O#Q#S#T#V#^#_#`#a#b#c#e#h#i#j#k#n#u#v#y#|$P$Q$T$W$f$v$x%W%Y%a%c%x%y&O&W&]&`&g&l&m&s&x&y&|'P'R'T'U'W'X'Y']'a'b'e'o'r'w'|'}(T(](d(j(l(p(u(})W)X)j)m)t)}*S*b*j*m*n*p*q*r*t*y+U+j+m+o,P,Q,T,U,V,W,X,Y,Z,[,],^,_,`,a,b,c,d,e,f,k-O-P-Q-R-S-T-X-Y-Z-[-]-^-_-`-a-b-gS&a#}&dR(e&bS!u]fX!x`&_(f(pQ!r[Q%O!qQ)e'aU)g'b)j*qR+[*pR%R!qR%P!qV)i'b)j*qV)h'b)j*qdtOScw#O#k#n&|'Y+jQ$h!WQ&R#wQ&w$[S'S$c$iQ(W&TQ*P(RQ*X(XQ*d(zQ*e({Q*z*QR+b+T%PfOSYacmnw!U!V!W!X!Z!_!q#O#Q#S#T#V#^#_#`#a#b#c#i#j#k#n$f%c&g&l&s&x&y&|'P'R'T'U'W'X'Y']'a'b'o'r'w(l(u)W)X)j)t*b*j*m*n*p*q*t+j,P,Q,T,U,V,W,X,Y,Z,[,],^,_,`,a,b,c,d,e,f-O-P-Q-R-S-T-a%PgOSYacmnw!U!V!W!X!Z!_!q#O#Q#S#T#V#^#_#`#a#b#c#i#j#k#n$f%c&g&l&s&x&y&|'P'R'T'U'W'X'Y']'a'b'o'r'w(l(u)W)X)j)t*b*j*m*n*p*q*t+j,P,Q,T,U,V,W,X,Y,Z,[,],^,_,`,a,b,c,d,e,f-O-P-Q-R-S-T-a!q#Weg!o!y$[$_$c$j$m$q$}%^%b%d%m'V'p({(|)T)Z)_)d)f)r)u*k*u+W+Y+Z+],i,j,l,m,z,}-dR#fh#^mOSacmnw!X!Z!_!q#O#S#T#^#_#`#a#b#c#i#j#k#n$f%c&g&l&s&y&|'P'T'U'X'Y']'a'b'o'r(l(u)j)t*b*j*n*p*q*t+j-a!W#_e!y$j$m$q$}%b%d%j%k%l%m'V'p(|)Z)_)d)f)r)u*u+W+Y+Z+]-dW,W!o,q,t,wj,X$[$_$c({)T*k,j,m,r,u,x,z,}[,Y%^,i,l,s,v,y`-OY,T,W,Z,^,a-O-Rx-P!U!V!W&x'R'W)W)X*m,Q,U,X,[,_,b,d,e,f-P-Sg-Q#Q#V'w,P,V,Y,],`,c-Q-T#^mOSacmnw!X!Z!_!q#O#S#T#^#_#`#a#b#c#i#j#k#n$f%c&g&l&s&y&|'P'T'U'X'Y']'a'b'o'r(l(u)j)t*b*j*n*p*q*t+j-a`-OY,T,W,Z,^,a-O-Rx-P!U!V!W&x'R'W)W)X*m,Q,U,X,[,_,b,d,e,f-P-Sg-Q#Q#V'w,P,V,Y,],`,c-Q-T!Y#^e!y$j$m$q$}%b%d%i%j%k%l%m'V'p(|)Z)_)d)f)r)u*u+W+Y+Z+]-dY,T!o,n,q,t,wl,U$[$_$c({)T*k,j,m,o,r,u,x,z,}_,V%^,i,l,p,s,v,y!W#_e!y$j$m$q$}%b%d%j%k%l%m'V'p(|)Z)_)d)f)r)u*u+W+Y+Z+]-dW,W!o,q,t,wj,X$[$_$c({)T*k,j,m,r,u,x,z,}],Y%^,i,l,s,v,y!S#ae!y$j$m$q$}%b%d%l%m'V'p(|)Z)_)d)f)r)u*u+W+Y+Z+]-dS,^!o,wf,_$[$_$c({)T*k,j,m,x,z,}X,`%^,i,l,y!Q#be!y$j$m$q$}%b%d%m'V'p(|)Z)_)d)f)r)u*u+W+Y+Z+]-dQ,a!od,b$[$_$c({)T*k,j,m,z,}V,c%^,i,lprOScw!U!V!W#O#k#n&|'W'Y)X*m+jR)b']etOScw#O#k#n&|'Y+jQ$S!RT&i$R&jR$S!RQ$V!ST&o$U&pQ&U#xQ&m$TR(S&QS(U&S&lV+O*U+P+aR$V!SQ$Y!TT&t$X&uR$Y!TdsOScw#O#k#n&|'Y+jT$p![!]dtOScw#O#k#n&|'Y+jQ*d(zR+b+TQ$a!VQ&{$_Q)U'RR*i)TT&|$`&}Q+e+VQ+p+iR+y+xT+j+d+kR$i!WR$l!YT'Y$k'ZXuOSw#nQ$s!`R'_$sSSO#nR!dSQ%u#sR'y%uUwOS#nR#mwQ&d#}R(h&dQ(d&`R*](dS!mX$^R$z!mQ(O%{R*O(OQ&]#yR(`&]Q(^&YR*Z(^'r^OSWYacmnw!O!U!V!W!X!Z!_!h!q!t!z#O#Q#S#T#V#^#_#`#a#b#c#e#h#i#j#k#n#u#v#y#|#}$P$Q$T$W$f$v$x%W%Y%a%c%x%y&O&S&W&]&`&b&d&g&l&m&s&x&y&|'P'R'T'U'W'X'Y']'a'b'e'o'r'w'|'}(T(](d(j(l(p(u(})W)X)j)m)t)}*R*S*U*b*j*m*n*p*q*r*t*y+P+U+a+j+m+o,P,Q,T,U,V,W,X,Y,Z,[,],^,_,`,a,b,c,d,e,f,k-O-P-Q-R-S-T-X-Y-Z-[-]-^-_-`-a-b-gR!v^S'f%T+SR)n'fQ'c%RR)k'cW#Oc&|'Y+jR%[#O^#Ue$[$_$c$m)_,}U%e#U,R,SQ,R,iR,S,jQ&j$RR(n&jS*S(T(pR*|*SQ*V(UR+Q*VQ&p$UR(s&pQ&u$XR(x&uQ&}$`R)P&}Q+k+dR+r+kQ'Z$kR)]'ZQ!cRQ#luQ#nyQ%Z!|Q&x$]Q'R$bQ'x%tQ(_&[Q(g&cQ(m&iQ(r&oR(w&tVxOS#nWuOSw#nY!|c#O&|'Y+jR%r#kdtOScw#O#k#n&|'Y+jQ$]!UQ$b!VQ$g!WQ)Y'WQ*l)XR+X*mdeOScw#O#k#n&|'Y+jQ!oYQ!ya`#gmn-O-P-Q-R-S-TQ$[!UQ$_!VQ$c!WQ$j!Xd$m!Z#i#j&g&s'P'T'U(l(uQ$q!_Q$}!qQ%^#QQ%b#SQ%d#TW%h#^,T,U,VQ%i#_Q%j#`Q%k#aQ%l#bQ%m#cQ'V$fQ'p%cQ({&xQ(|&yQ)T'RQ)Z'XQ)_']Q)d'aU)f'b)j*qQ)r'oQ)u'rQ*k)WQ*u)tQ+W*jQ+Y*nQ+Z*pQ+]*tS,i#V'wS,j,e,fQ,l,PQ,m,QQ,n,WQ,o,XQ,p,YQ,q,ZQ,r,[Q,s,]Q,t,^Q,u,_Q,v,`Q,w,aQ,x,bQ,y,cQ,z,dU,}'W)X*mV-d&l*b-a#bZW!O!h!t!z#e#h#u#v#y#|$P$Q$T$W$v$x%W%Y%a%x%y&O&W&]&`&m'e'|'}(T(](d(j(p(})m)}*S*r*y+U+m+o,k-X-Y-Z-[-]-^-_-`-b-g%P[OSYacmnw!U!V!W!X!Z!_!q#O#Q#S#T#V#^#_#`#a#b#c#i#j#k#n$f%c&g&l&s&x&y&|'P'R'T'U'W'X'Y']'a'b'o'r'w(l(u)W)X)j)t*b*j*m*n*p*q*t+j,P,Q,T,U,V,W,X,Y,Z,[,],^,_,`,a,b,c,d,e,f-O-P-Q-R-S-T-a$zdOSacmnw!U!V!W!X!Z!_!q#O#Q#S#T#V#^#_#`#a#b#c#i#j#k#n$f%c&g&l&s&x&y&|'P'R'T'U'W'X'Y']'a'b'o'r'w(l(u)W)X)j)t*j*m*n*p*q*t+j,P,Q,T,U,V,W,X,Y,Z,[,],^,_,`,a,b,c,d,e,f-O-P-Q-R-S-T-aS!gW-`Q!nYS#{!O-bQ$u!hS%T!t+mS%X!z-XQ%n#e[%o#h#|$x-Y-Z-[W%w#u'})}*yU&P#v$v,k[&X#y&](T(](p*SQ&f$PQ&h$QQ&n$TQ&r$WS'h%W-]S'i%Y-^W'l%a(}+U+oS'{%x%yQ(Q&OQ(Z&WQ(e&`Q(q&mU)l'e)m*rQ){'|Q*^(dS*`(j-_Q+S*bR-f-gS#w|!pS$w!j-WQ&T#xQ(R&QQ(X&UQ(Y&VR*Q(ST%|#u&OhqOScw!U!V#O#k#n&|'Y+jU$Q!R$R&jU$W!T$X&uQ$e!WY%y#u&O'})}*yQ)a']V-V'W)X*mS&[#y&]S*T(T(pR*}*SY&Y#y&](T(p*SR*Y(]'``OSWYacmnw!O!U!V!W!X!Z!_!h!q!t!z#O#Q#S#T#V#^#_#`#a#b#c#e#h#i#j#k#n#u#v#y#|$P$Q$T$W$f$v$x%W%Y%a%c%x%y&O&W&]&`&g&m&s&x&y&|'P'R'T'U'W'X'Y']'a'b'e'o'r'w'|'}(T(](d(j(l(p(u(})W)X)j)m)t)}*S*b*j*m*n*p*q*r*t*y+U+j+m+o,P,Q,T,U,V,W,X,Y,Z,[,],^,_,`,a,b,c,d,e,f,k-O-P-Q-R-S-T-X-Y-Z-[-]-^-_-`-a-b-gS&_#}&dW(T&S*U+P+aQ(f&bQ(p&lR*{*RS%U!t*bR+t+mR%S!qQ#PcQ)O&|Q)['YR+q+jhpOScw!U!V#O#k#n&|'Y+jQ$d!WQ$n!ZQ%g#VU%p#i'T,eU%q#j'U,fQ(k&gQ(v&sQ)R'PQ)`']Q)z'wQ*a(lQ*c(uV-U'W)X*mT(V&S&l",
	nodeNames: "⚠ LineComment BlockComment SourceFile PackageClause package DefName ; ImportDecl import ImportSpec . String ) ( SpecList ExprStatement Number Bool Nil Rune VariableName TypedLiteral StructType struct } { StructBody FieldDecl FieldName , PointerType * FunctionType func Parameters Parameter ... InterfaceType interface InterfaceBody MethodElem UnderlyingType ~ TypeElem LogicOp ChannelType chan <- ParenthesizedType QualifiedType TypeName ParameterizedType ] [ TypeArgs ArrayType SliceType MapType map LiteralValue Element Key : Element Key ParenthesizedExpr FunctionLiteral Block Conversion SelectorExpr IndexExpr SliceExpr TypeAssertion CallExpr ParameterizedExpr Arguments CallExpr make new Arguments UnaryExp ArithOp LogicOp BitOp DerefOp BinaryExp ArithOp BitOp BitOp CompareOp LogicOp LogicOp SendStatement IncDecStatement IncDecOp Assignment = UpdateOp VarDecl := ConstDecl const ConstSpec SpecList TypeDecl type TypeSpec TypeParams TypeParam SpecList VarDecl var VarSpec SpecList LabeledStatement LabelName IfStatement if else SwitchStatement switch SwitchBlock Case case default TypeSwitchStatement SwitchBlock Case ForStatement for ForClause RangeClause range GoStatement go SelectStatement select SelectBlock Case ReceiveStatement ReturnStatement return GotoStatement break continue goto FallthroughStatement fallthrough DeferStatement defer FunctionDecl MethodDecl",
	maxTerm: 218,
	context: trackTokens,
	nodeProps: [
		[
			"isolate",
			-3,
			2,
			12,
			20,
			""
		],
		[
			"group",
			-18,
			12,
			17,
			18,
			19,
			20,
			21,
			22,
			66,
			67,
			69,
			70,
			71,
			72,
			73,
			74,
			77,
			81,
			86,
			"Expr",
			-20,
			16,
			68,
			93,
			94,
			96,
			99,
			101,
			105,
			111,
			115,
			117,
			120,
			126,
			129,
			134,
			136,
			141,
			143,
			147,
			149,
			"Statement",
			-12,
			23,
			31,
			33,
			38,
			46,
			49,
			50,
			51,
			52,
			56,
			57,
			58,
			"Type"
		],
		[
			"openedBy",
			13,
			"(",
			25,
			"{",
			53,
			"["
		],
		[
			"closedBy",
			14,
			")",
			26,
			"}",
			54,
			"]"
		]
	],
	propSources: [goHighlighting],
	skippedNodes: [
		0,
		1,
		2,
		153
	],
	repeatNodeCount: 23,
	tokenData: ":b~RvXY#iYZ#i]^#ipq#iqr#zrs$Xuv&Pvw&^wx&yxy(qyz(vz{({{|)T|})e}!O)j!O!P)u!P!Q+}!Q!R,y!R![-t![!]2^!]!^2k!^!_2p!_!`3]!`!a3e!c!}3x!}#O4j#P#Q4o#Q#R4t#R#S4|#S#T9X#T#o3x#o#p9q#p#q9v#q#r:W#r#s:]$g;'S3x;'S;=`4d<%lO3x~#nS$y~XY#iYZ#i]^#ipq#iU$PP%hQ!_!`$SS$XO!|S~$^W[~OY$XZr$Xrs$vs#O$X#O#P${#P;'S$X;'S;=`%y<%lO$X~${O[~~%ORO;'S$X;'S;=`%X;=`O$X~%^X[~OY$XZr$Xrs$vs#O$X#O#P${#P;'S$X;'S;=`%y;=`<%l$X<%lO$X~%|P;=`<%l$X~&UP%l~!_!`&X~&^O#U~~&cR%j~vw&l!_!`&X#Q#R&q~&qO%p~~&vP%o~!_!`&X~'OWd~OY&yZw&ywx'hx#O&y#O#P'm#P;'S&y;'S;=`(k<%lO&y~'mOd~~'pRO;'S&y;'S;=`'y;=`O&y~(OXd~OY&yZw&ywx'hx#O&y#O#P'm#P;'S&y;'S;=`(k;=`<%l&y<%lO&y~(nP;=`<%l&y~(vO^~~({O]~~)QP%Y~!_!`&X~)YQ%f~{|)`!_!`&X~)eO#R~~)jOn~~)oQ%g~}!O)`!_!`&X~)zRZS!O!P*T!Q![*`#R#S+w~*WP!O!P*Z~*`Ou~Q*eTaQ!Q![*`!g!h*t#R#S+w#X#Y*t#]#^+rQ*wS{|+T}!O+T!Q![+^#R#S+lQ+WQ!Q![+^#R#S+lQ+cRaQ!Q![+^#R#S+l#]#^+rQ+oP!Q![+^Q+wOaQQ+zP!Q![*`~,SR%k~z{,]!P!Q,b!_!`&X~,bO$z~~,gSP~OY,bZ;'S,b;'S;=`,s<%lO,b~,vP;=`<%l,bQ-O[aQ!O!P*`!Q![-t!d!e.c!g!h*t!q!r/Z!z!{/x#R#S.]#U#V.c#X#Y*t#]#^+r#c#d/Z#l#m/xQ-yUaQ!O!P*`!Q![-t!g!h*t#R#S.]#X#Y*t#]#^+rQ.`P!Q![-tQ.fR!Q!R.o!R!S.o#R#S/QQ.tSaQ!Q!R.o!R!S.o#R#S/Q#]#^+rQ/TQ!Q!R.o!R!S.oQ/^Q!Q!Y/d#R#S/rQ/iRaQ!Q!Y/d#R#S/r#]#^+rQ/uP!Q!Y/dQ/{T!O!P0[!Q![1c!c!i1c#R#S2Q#T#Z1cQ0_S!Q![0k!c!i0k#R#S1V#T#Z0kQ0pVaQ!Q![0k!c!i0k!r!s*t#R#S1V#T#Z0k#]#^+r#d#e*tQ1YR!Q![0k!c!i0k#T#Z0kQ1hWaQ!O!P0k!Q![1c!c!i1c!r!s*t#R#S2Q#T#Z1c#]#^+r#d#e*tQ2TR!Q![1c!c!i1c#T#Z1c~2cP!a~!_!`2f~2kO#W~~2pOV~~2uR!|S}!O3O!^!_3T!_!`$S~3TO!Q~~3YP%m~!_!`&X~3bP#T~!_!`$S~3jQ!|S!_!`$S!`!a3p~3uP%n~!_!`&X~3}V%O~!Q![3x!c!}3x#R#S3x#T#o3x$g;'S3x;'S;=`4d<%lO3x~4gP;=`<%l3x~4oO!W~~4tO!V~~4yP%i~!_!`&X~5RV%O~!Q![5h!c!}3x#R#S3x#T#o3x$g;'S3x;'S;=`4d<%lO3x~5o^aQ%O~!O!P*`!Q![5h!c!g3x!g!h6k!h!}3x#R#S4|#T#X3x#X#Y6k#Y#]3x#]#^8k#^#o3x$g;'S3x;'S;=`4d<%lO3x~6pX%O~{|+T}!O+T!Q![7]!c!}3x#R#S8P#T#o3x$g;'S3x;'S;=`4d<%lO3x~7dXaQ%O~!Q![7]!c!}3x#R#S8P#T#]3x#]#^8k#^#o3x$g;'S3x;'S;=`4d<%lO3x~8UV%O~!Q![7]!c!}3x#R#S3x#T#o3x$g;'S3x;'S;=`4d<%lO3x~8rVaQ%O~!Q![3x!c!}3x#R#S3x#T#o3x$g;'S3x;'S;=`4d<%lO3x~9[TO#S9X#S#T$v#T;'S9X;'S;=`9k<%lO9X~9nP;=`<%l9X~9vOj~~9{Q%`~!_!`&X#p#q:R~:WO%q~~:]Oi~~:bO{~",
	tokenizers: [
		semicolon,
		1,
		2,
		new require_lezer.LocalTokenGroup("j~RQYZXz{^~^O$|~~aP!P!Qd~iO$}~~", 25, 181)
	],
	topRules: { "SourceFile": [0, 3] },
	dynamicPrecedences: {
		"19": 1,
		"51": -1,
		"55": 2,
		"69": -1,
		"108": -1
	},
	specialized: [{
		term: 184,
		get: (value) => spec_identifier[value] || -1
	}],
	tokenPrec: 5465
});
const POSTFIX = /^(CallExpr|SelectorExpr|IndexExpr|SliceExpr|TypeAssertion|ParameterizedExpr)$/;
const LEVELS = [
	/^\|\|$/,
	/^&&$/,
	/^([=!]=|[<>]=?)$/,
	/^[-+|^]$/,
	/./
];
function regroup(source) {
	return joined(termsOf(source));
}
function termsOf(source) {
	const [first, second, third] = source.children;
	if (source.name === "BinaryExp" && first && second && third) return [...termsOf(first), ...termsOf(third).map((term, index) => index ? term : {
		...term,
		operator: second
	})];
	if (source.name === "UnaryExp" && first && second) return termsOf(second).map((term, index) => index ? term : { operand: spanning(source, [first, term.operand]) });
	if (!POSTFIX.test(source.name) || !first) return [{ operand: {
		...source,
		children: source.children.map(regroup)
	} }];
	const terms = termsOf(first);
	const suffix = source.children.slice(1).map(regroup);
	const extend = (operand) => {
		const [sign, inner] = operand.children;
		if (operand.name === "UnaryExp" && sign && inner) return spanning(operand, [sign, extend(inner)]);
		return {
			...source,
			from: operand.from,
			children: [operand, ...suffix]
		};
	};
	return terms.map((term, index) => index < terms.length - 1 ? term : {
		...term,
		operand: extend(term.operand)
	});
}
function joined(terms) {
	const at = LEVELS.map((level) => terms.findLastIndex(({ operator }, i) => i > 0 && level.test(operator?.text ?? ""))).find((index) => index > 0) ?? 0;
	const { operator, operand } = terms[at];
	if (at === 0 || !operator) return operand;
	return spanning({
		...operator,
		name: "BinaryExp"
	}, [
		joined(terms.slice(0, at)),
		operator,
		joined(terms.slice(at))
	]);
}
function spanning(model, children) {
	return {
		...model,
		children,
		from: children[0]?.from ?? model.from,
		to: children.at(-1)?.to ?? model.to
	};
}
const CONSTANTS = {
	true: "true",
	false: "false",
	nil: "null"
};
const KEYWORD = /^(if|else|for|range|switch|select|func|const|var|type|return|:=|=)$/;
function parseGo(text) {
	const masked = text.replace(/\b(true|false|nil)\b/g, (word) => word.toUpperCase()).replace(/(?<=\bfor )range\b/g, require_lezer.blank);
	return regroup(require_lezer.parseWith(parser, text, masked));
}
function translate(source) {
	const parts = source.children.filter(({ name }) => !KEYWORD.test(name));
	switch (source.name) {
		case "SourceFile":
		case "Block": return block(source, parts);
		case "VariableName":
		case "DefName":
		case "FieldName":
		case "TypeName": return Object.hasOwn(CONSTANTS, source.text) ? require_tree.leaf("literal", source, CONSTANTS[source.text] ?? "") : require_tree.leaf("name", source, source.text);
		case "Number":
		case "Rune": return require_tree.leaf("literal", source, source.name === "Rune" ? source.text : source.text.toLowerCase());
		case "String": return require_lezer.stringLeaf(source, source.text.slice(1, -1));
		case "ExprStatement":
		case "ParenthesizedExpr":
		case "Element": return parts.length === 1 && parts[0] ? translate(parts[0]) : require_lezer.plain(source, translate);
		case "SelectorExpr":
		case "QualifiedType": return require_tree.node("member", source, all(parts));
		case "CallExpr": return require_tree.node("call", source, all([...parts.slice(0, -1), ...parts.at(-1)?.children ?? []]));
		case "BinaryExp": return require_tree.binary(parts[1]?.text ?? "", source, all([...parts.slice(0, 1), ...parts.slice(2)]));
		case "UnaryExp": return parts[0]?.text === "!" ? require_tree.node("not", source, all(parts.slice(1))) : require_lezer.plain(source, translate);
		case "TypedLiteral": return /^(Slice|Array|Map)Type$/.test(parts[0]?.name ?? "") ? require_tree.node("list", source, all(parts[1]?.children ?? [])) : require_lezer.plain(source, translate);
		case "PackageClause":
		case "ImportDecl": return require_tree.node("import", source);
		case "TypeSpec": return require_tree.declaring(all(parts)[0], require_tree.node("type", source, all(parts)));
		case "VarDecl":
		case "VarSpec":
		case "ConstSpec": return binding(source);
		case "Assignment": return parts[0]?.text === "_" ? require_tree.declaring(all(parts)[0], require_tree.node("bind", source, all(parts))) : require_lezer.plain(source, translate);
		case "FunctionDecl":
		case "MethodDecl":
		case "FunctionLiteral": return callable(source, parts);
		case "IfStatement": return conditional(source, parts);
		case "ForStatement": return loop(source, parts);
		case "SwitchBlock":
		case "SelectBlock": return require_tree.node("switch", source, require_lezer.clausesOf(source, /^Case$/).map(({ head, rest }) => require_tree.node("case", head, [translate(head), block(head, rest)])));
		case "ReturnStatement": return require_tree.node("return", source, all(parts));
		case "GotoStatement": return require_tree.node("jump", source, all(parts));
		default: return require_lezer.plain(source, translate);
	}
}
function all(sources) {
	return sources.map(translate);
}
function block(span, sources) {
	return require_tree.node("block", span, sources.flatMap(statement));
}
function statement(source) {
	return /^(Const|Type)Decl$|^SpecList$/.test(source.name) || !!require_lezer.childNamed(source, "var") ? source.children.filter(({ name }) => !KEYWORD.test(name)).flatMap(statement) : [translate(source)];
}
function binding(source) {
	const { children } = source;
	const at = children.findIndex(({ name }) => name === "=" || name === ":=");
	const names = all((at < 0 ? children : children.slice(0, at)).filter(({ name }) => name === "DefName"));
	const values = at < 0 ? [] : all(children.slice(at + 1));
	if (values.length === 0) return require_tree.declaring(names[0], require_tree.node("type", source, all(children)));
	const one = (items) => items.length === 1 && items[0] ? items[0] : require_tree.node("tuple", source, items);
	return require_tree.declaring(one(names), require_tree.node("bind", source, [one(names), one(values)]));
}
function callable(source, parts) {
	const written = source.name === "FunctionLiteral" ? void 0 : require_lezer.childNamed(source, "DefName", "FieldName");
	const name = written && translate(written);
	return require_tree.declaring(name, require_tree.node("function", source, [name, ...all(parts.filter((part) => part !== written))]));
}
function conditional(source, parts) {
	const at = parts.findIndex(({ name }) => name === "Block") - 1;
	const result = require_tree.node("if", source, all(parts.slice(Math.max(at, 0))));
	return at > 0 ? require_tree.node("sequence", source, [...all(parts.slice(0, at)), result]) : result;
}
function loop(source, parts) {
	const [header, ...body] = parts;
	if (header?.name !== "RangeClause") return require_tree.node("while", source, all(parts));
	return require_tree.node("each", source, all([...header.children.filter(({ name }) => !KEYWORD.test(name)), ...body]));
}
Object.defineProperty(exports, "parseGo", {
	enumerable: true,
	get: function() {
		return parseGo;
	}
});
Object.defineProperty(exports, "translate", {
	enumerable: true,
	get: function() {
		return translate;
	}
});
