// Function words only, as in the English list.

export const GERMAN_STOPWORDS = `
  der die das des dem den ein eine einer eines einem einen kein keine keiner keines keinem keinen dieser diese dieses
  diesem diesen dies jener jene jenes jenem jenen jeder jede jedes jedem jeden alle aller alles allem allen andere
  anderer anderes anderem anderen einige einiger einigen viel viele vieler vielen mehr solche solcher solches solchen
  welche welcher welches welchem welchen beide beiden etwas nichts
  ich du er sie es wir ihr mich dich sich uns euch mir dir ihm ihn ihnen man mein meine meiner meines meinem meinen dein
  deine deiner deinen sein seine seiner seines seinem seinen ihre ihrer ihres ihrem ihren unser unsere unserer unseres
  unserem unseren euer eure selbst wer was wem wen deren dessen denen
  an am ans auf aus bei beim bis durch für gegen gegenüber hinter im in ins mit nach neben ohne seit trotz über um unter
  vom von vor während wegen zu zum zur zwischen ab
  und oder aber denn sondern doch als wie wenn weil dass daß ob obwohl damit indem nachdem bevor sowie sowohl weder
  bin bist ist sind seid war warst waren wäre wären sei gewesen habe hast hat haben habt hatte hatten hätte hätten gehabt
  werde wirst wird werden wurde wurden würde würden worden geworden kann kannst können konnte konnten könnte könnten muss
  muß müssen musste mußte mussten soll sollen sollte sollten will wollen wollte wollten darf dürfen mag möchte
  nicht nie auch noch nur schon sehr so da dann dort hier nun jetzt immer wieder bereits ja nein also etwa eben ganz gar
  wo wann warum dabei dadurch dafür daher darauf daran darin darum darüber davon dazu deshalb jedoch zwar wohl sogar`;

export const SPANISH_STOPWORDS = `
  de el la lo los las un una unos unas al del este esta esto estos estas ese esa eso esos esas aquel aquella aquello
  aquellos aquellas cada todo toda todos todas otro otra otros otras mismo misma mismos mismas algún alguno alguna algunos
  algunas ningún ninguno ninguna mucho mucha muchos muchas poco pocos tanto tal tales varios varias más menos algo nada
  yo tú él ella ello ellos ellas nosotros nosotras vosotros usted ustedes me te se nos os le les mí ti sí mi mis tu tus su
  sus nuestro nuestra nuestros nuestras vuestro vuestra que qué quien quién quienes cual cuál cuales cuyo cuya
  ante bajo con contra desde durante en entre hacia hasta mediante para por según sin sobre tras
  ni pero sino aunque porque pues si como cómo cuando cuándo donde dónde mientras
  ser soy eres es somos son era eran fue fueron sea sean será serán sería sido siendo estar estoy está estamos están
  estaba estaban haber he has ha hemos han hay había habían haya habrá hubo tener tengo tiene tenemos tienen tenía puede
  pueden debe deben
  no ya muy también tampoco tan así aquí allí ahora aún aun sólo solo siempre nunca entonces además antes después`;

export const FRENCH_STOPWORDS = `
  est sont était a ont avoir cette ces celui celle ceux celles cela ça ceci dont elles leurs tout toute tous toutes autre
  autres chaque plusieurs quelque quelques chez contre depuis entre parmi pendant sans selon sous vers après avant afin
  car comme donc lorsque ni or parce puis quand si ainsi alors aussi bien déjà encore ici jamais là moins non peu plus
  très toujours trop peut peuvent doit doivent fait faire`;

export const PORTUGUESE_STOPWORDS = `
  ser sou é somos são era eram foi foram seja sejam será serão sido sendo estar está estão estava estavam ter tem têm
  temos tinha tinham há havia pode podem deve devem sobre após desde contra durante cada todo toda todos todas outro outra
  outros outras onde porque pois assim ainda apenas bem sempre então neste nesta nesse nessa deste desta desse dessa`;
