#include "scene/text/words.h"

#include <string.h>

// clang-format off
static const char *const words[PP_WORDS][sizeof PP_LANGUAGES - 1] = {
    [PP_WORD_NONE] = {"", "", "", "", ""},
    [PP_WORD_LANGUAGE_NAME] = {"English", "Français", "Deutsch", "Italiano", "Español"},
    [PP_WORD_YES] = {"Yes", "Oui", "Ja", "Sì", "Sí"},
    [PP_WORD_NO] = {"No", "Non", "Nein", "No", "No"},
    [PP_WORD_NEW_GAME] = {"New Game", "Nouvelle partie", "Neues Spiel", "Nuova partita", "Nueva partida"},
    [PP_WORD_NEW_GAME_PLUS] = {"New Game+", "Nouvelle partie+", "Neues Spiel+", "Nuova partita+", "Nueva partida+"},
    [PP_WORD_LOAD] = {"Load", "Charger", "Laden", "Carica", "Cargar"},
    [PP_WORD_SAVE] = {"Save", "Sauvegarder", "Speichern", "Salva", "Guardar"},
    [PP_WORD_OPTIONS] = {"Options", "Options", "Optionen", "Opzioni", "Opciones"},
    [PP_WORD_QUIT] = {"Quit", "Quitter", "Beenden", "Esci", "Salir"},
    [PP_WORD_BRIGHTNESS] = {"Brightness", "Luminosité", "Helligkeit", "Luminosità", "Brillo"},
    [PP_WORD_LANGUAGE] = {"Language", "Langue", "Sprache", "Lingua", "Idioma"},
    [PP_WORD_CONTROLS] = {"Controls", "Commandes", "Steuerung", "Comandi", "Controles"},
    [PP_WORD_TURNING] = {"Turn and walk", "Pivoter", "Drehen", "Ruota", "Girar"},
    [PP_WORD_BY_CAMERA] = {"By the camera", "Selon la caméra", "Nach Kamera", "Da telecamera", "Según la cámara"},
    [PP_WORD_PACE] = {"Usual pace", "Allure", "Tempo", "Andatura", "Paso"},
    [PP_WORD_WALK] = {"Walk", "Marcher", "Gehen", "Cammina", "Andar"},
    [PP_WORD_RUN] = {"Run", "Courir", "Rennen", "Corri", "Correr"},
    [PP_WORD_DIFFICULTY] = {"Difficulty", "Difficulté", "Schwierigkeit", "Difficoltà", "Dificultad"},
    [PP_WORD_BEGINNER] = {"Beginner", "Débutant", "Anfänger", "Principiante", "Principiante"},
    [PP_WORD_EASY] = {"Easy", "Facile", "Leicht", "Facile", "Fácil"},
    [PP_WORD_NORMAL] = {"Normal", "Normal", "Normal", "Normale", "Normal"},
    [PP_WORD_HARD] = {"Hard", "Difficile", "Schwer", "Difficile", "Difícil"},
    [PP_WORD_EMPTY] = {"Empty", "Vide", "Leer", "Vuoto", "Vacío"},
    [PP_WORD_UNREADABLE] = {"Damaged, or too new", "Abîmée, ou trop récente", "Beschädigt oder zu neu", "Danneggiato o troppo nuovo", "Dañada o demasiado nueva"},
    [PP_WORD_REPLACE] = {"Replace it?", "La remplacer ?", "Überschreiben?", "Sovrascrivere?", "¿Sobrescribir?"},
    [PP_WORD_SAVED] = {"Saved.", "Partie sauvegardée.", "Gespeichert.", "Partita salvata.", "Partida guardada."},
    [PP_WORD_NOT_SAVED] = {"It could not be saved.", "Sauvegarde impossible.", "Speichern fehlgeschlagen.", "Impossibile salvare.", "No se pudo guardar."},
    [PP_WORD_HEALTH] = {"Health", "Santé", "Gesundheit", "Salute", "Salud"},
    [PP_WORD_USE] = {"Use", "Utiliser", "Benutzen", "Usa", "Usar"},
    [PP_WORD_LOOK] = {"Look", "Examiner", "Ansehen", "Esamina", "Examinar"},
    [PP_WORD_BACK] = {"Back", "Retour", "Zurück", "Indietro", "Volver"},
    [PP_WORD_NO_USE] = {"That is no use here.", "Ça ne sert à rien ici.", "Das nützt hier nichts.", "Qui non serve.", "Aquí no sirve."},
    [PP_WORD_SURE] = {"Leave this game?", "Quitter la partie ?", "Spiel verlassen?", "Uscire dalla partita?", "¿Salir de la partida?"},
    [PP_WORD_NO_MAP] = {"I have no map.", "Je n'ai pas de plan.", "Ich habe keine Karte.", "Non ho una mappa.", "No tengo mapa."},
    [PP_WORD_TOO_DARK] = {"It's too dark to read.", "Il fait trop sombre pour lire.", "Zu dunkel zum Lesen.", "È troppo buio per leggere.", "Está muy oscuro para leer."},
    [PP_WORD_GAME_OVER] = {"GAME OVER", "PARTIE PERDUE", "SPIEL VORBEI", "PARTITA PERSA", "FIN DE LA PARTIDA"},
    [PP_WORD_THE_END] = {"THE END", "FIN", "ENDE", "FINE", "FIN"},
    [PP_WORD_TIME] = {"Time", "Durée", "Zeit", "Tempo", "Tiempo"},
    [PP_WORD_KILLS] = {"Creatures killed", "Créatures tuées", "Getötete Wesen", "Creature uccise", "Criaturas abatidas"},
    [PP_WORD_ENDINGS] = {"Endings seen", "Fins vues", "Gesehene Enden", "Finali visti", "Finales vistos"},
    [PP_WORD_ACT] = {"Act, attack", "Agir, attaquer", "Aktion, Angriff", "Agisci, attacca", "Actuar, atacar"},
    [PP_WORD_AIM] = {"Aim", "Viser", "Zielen", "Mira", "Apuntar"},
    [PP_WORD_LIGHT] = {"Flashlight", "Lampe", "Lampe", "Torcia", "Linterna"},
    [PP_WORD_MAP] = {"Map", "Plan", "Karte", "Mappa", "Mapa"},
    [PP_WORD_ITEMS] = {"Items", "Objets", "Inventar", "Oggetti", "Objetos"},
};
// clang-format on

const char *pp_word_in(uint32_t language, pp_term word) {
    static const char letters[] = PP_LANGUAGES;
    const char *found = memchr(letters, (int)(language & 0xFF), sizeof letters - 1);
    return words[word][found ? found - letters : 0];
}
