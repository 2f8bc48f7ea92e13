"""Small decks in the languages of the code pages that the game reads."""

GERMAN = """Straße;Auto;Brücke;Gehweg;überqueren;Ampel
Käse;Milch;Löcher;Maus;Frühstück;gelb
Schlüssel;Tür;öffnen;Schloss;Tasche;verlieren
Bär;Honig;Höhle;braun;groß;Wald
Frühling;Blüte;März;grün;Vögel;Wärme
Küche;kochen;Löffel;Herd;Kühlschrank;Gemüse
"""
POLISH = """Żółw;Skorupa;Wąż;Jajko;Powoli;Zwierzę
Książka;Czytać;Strona;Okładka;Powieść;Półka
Słońce;Świecić;Ciepło;Dzień;Żółty;Niebo
Jabłko;Owoc;Sad;Gruszka;Jeść;Czerwień
Pociąg;Tory;Podróż;Dworzec;Wagon;Prędkość
Śnieg;Zima;Biały;Bałwan;Mróz;Padać
"""
CZECH = """Řeka;Voda;Člun;Břeh;Téct;Most
Kočka;Myš;Mléko;Příst;Zvíře;Drápy
Škola;Učitel;Žák;Třída;Sešit;Přestávka
Měsíc;Noc;Hvězda;Úplněk;Svítit;Země
Chléb;Pekař;Máslo;Krajíc;Kůrka;Těsto
Déšť;Mrak;Deštník;Kapka;Pršet;Louže
"""
TURKISH = """Ağaç;Yaprak;Kök;Dal;Gövde;Yeşil
Kış;Soğuk;Kar;Mevsim;Üşümek;Atkı
Güneş;Işık;Sıcak;Sarı;Gökyüzü;Doğmak
Öğretmen;Okul;Sınıf;Öğrenci;Ders;Sınav
Balık;Deniz;Yüzmek;Olta;Kılçık;Ağ
Çay;Bardak;Şeker;İçmek;Demlik;Kahvaltı
"""
RUSSIAN = """Кошка;Мышь;Молоко;Усы;Хвост;Мяукать
Школа;Учитель;Урок;Класс;Парта;Звонок
Зима;Снег;Холод;Мороз;Санки;Январь
Книга;Читать;Страница;Автор;Обложка;Полка
Поезд;Рельсы;Вагон;Вокзал;Билет;Ехать
Хлеб;Мука;Печь;Масло;Корка;Тесто
"""
GREEK = """Γάτα;Ποντίκι;Γάλα;Ουρά;Ζώο;Νύχια
Θάλασσα;Νερό;Κύμα;Παραλία;Αλάτι;Μπλε
Σχολείο;Δάσκαλος;Μάθημα;Τάξη;Θρανίο;Παιδί
Ήλιος;Φως;Ζέστη;Ουρανός;Μέρα;Κίτρινος
Βιβλίο;Διαβάζω;Σελίδα;Ράφι;Ιστορία;Χαρτί
Ψωμί;Αλεύρι;Φούρνος;Φέτα;Ζύμη;Βούτυρο
"""
JAPANESE = """ねこ;ねずみ;ぎゅうにゅう;どうぶつ;かわいい;しっぽ
学校;先生;勉強;教室;生徒;宿題
電車;駅;線路;切符;乗る;ホーム
海;水;波;泳ぐ;青い;さかな
パン;小麦;焼く;朝ごはん;バター;トースト
雨;傘;雲;降る;天気;ぬれる
"""
