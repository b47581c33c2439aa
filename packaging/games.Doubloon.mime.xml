<?xml version="1.0" encoding="UTF-8"?>
<!-- The German and Spanish texts are model-translated. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-doubloon-save">
    <comment>Doubloon saved game</comment>
    <comment xml:lang="de">Doubloon-Spielstand</comment>
    <comment xml:lang="es">Partida guardada de Doubloon</comment>
    <sub-class-of type="text/plain"/>
    <icon name="games.Doubloon"/>
    <glob pattern="*.doubloon"/>
    <magic>
      <!-- An editor may have put a byte order mark first. -->
      <match type="string" offset="0:3" value="doubloon save"/>
    </magic>
  </mime-type>
</mime-info>
