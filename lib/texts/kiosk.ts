import type { Catalogue } from "./catalogue";

export const kioskTexts = {
  "kiosk.next": {
    en: "Next player",
    es: "Siguiente jugador",
    de: "Nächste Person",
    fr: "Joueur suivant",
    pt: "Próximo jogador",
    tr: "Sıradaki oyuncu",
    ar: "اللاعب التالي",
  },
  "kiosk.showTicket": {
    en: "Show this ticket to our staff",
    es: "Enseña este tique a nuestro personal",
    de: "Zeig dieses Ticket unserem Team",
    fr: "Montrez ce ticket à notre équipe",
    pt: "Mostre este bilhete à nossa equipe",
    tr: "Bu bileti görevlilerimize göster",
    ar: "أظهر هذه التذكرة لفريقنا",
  },
  "kiosk.dropped": {
    en: "The connection dropped during your game. Ask our staff for a replay.",
    es: "Se cortó la conexión durante tu partida. Pide repetirla a nuestro personal.",
    de: "Die Verbindung ist während deines Spiels abgebrochen. Frag unser Team nach einer Wiederholung.",
    fr: "La connexion a coupé pendant votre partie. Demandez à rejouer à notre équipe.",
    pt: "A conexão caiu durante o seu jogo. Peça à nossa equipe para jogar de novo.",
    tr: "Oyunun sırasında bağlantı koptu. Tekrar oynamak için görevlilerimize sor.",
    ar: "انقطع الاتصال أثناء لعبك. اطلب من فريقنا إعادة اللعب.",
  },
  "kiosk.today": {
    en: "Today",
    es: "Hoy",
    de: "Heute",
    fr: "Aujourd'hui",
    pt: "Hoje",
    tr: "Bugün",
    ar: "اليوم",
  },
  "kiosk.event": {
    en: "Whole event",
    es: "Todo el evento",
    de: "Gesamtes Event",
    fr: "Tout l'événement",
    pt: "Evento inteiro",
    tr: "Tüm etkinlik",
    ar: "الفعالية كلها",
  },
} satisfies Catalogue;
