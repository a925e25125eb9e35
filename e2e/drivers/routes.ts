/** Every screen that an address alone opens. */
export const ROUTES =
  `courses courses/en/home-1 courses/left-hand courses/romaji resume placement journey/meadow-2 journey/nowhere levels/2 practise test
  test?material=prose&rule=strict test?length=tiny
  test/more test?material=none test?stop=word&fail=error&minwpm=40&minaccuracy=95
  presets ten-key ten-key/home ten-key/form test?material=ten-key
  courses/hangul test?language=zh test?language=ko&passage=1
  code dictation coach coach/path games lyrics grammar garden arcade arcade/windfall arcade/harbour
  arcade/dash arcade/tower arcade/tower?keys=f rooms rooms/bcdf badges character progress teach teach/assignments
  teach/gradebook profiles settings themes themes/own layouts layouts?name=x
  layouts/move layouts/move?from=us&to=ru layouts/move?from=us(graphite)&to=us layouts/move?from=us(graphite)&to=us&stage=1
  layouts?board=split36&layout=own-en--g1234567890-m-eqwertyuiop-l-r-basdfghjkl-s-qzxcvbnm-c-p-f-z
  layouts?layout=own-en--g1234567890-m-eqwertyuiop-l-r-basdfghjkl-s-qzxcvbnm-c-p-f-z texts/none/contents type?wpm=fast nowhere`.split(
    /\s+/,
  );
