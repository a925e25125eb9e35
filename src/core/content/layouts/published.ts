/**
 * Layouts that XKB lacks, as `readRows` reads them. docs/keyboards.md names each table's source.
 * Stars and resume codes depend on these keys, so a new version of a layout needs a new id.
 */
export const PUBLISHED: Readonly<
  Record<string, { readonly name: string; readonly rows: string }>
> = {
  "us(graphite)": {
    name: "English (Graphite)",
    rows: `\` 1 2 3 4 5 6 7 8 9 0 [ ]
      b l d w z '_ f o u j ; = \\
      n r t s g y h a e i ,?
      q x m c v k p . -" /<`,
  },
  "us(gallium)": {
    name: "English (Gallium)",
    rows: `b l d c v j f o u ,
      n r t s g y h a e i /
      x q m w z k p ' ; .`,
  },
  "us(canary)": {
    name: "English (Canary)",
    rows: `w l y p k z x o u ;
      c r s t b f n e i a '
      j v d g q m h / , .`,
  },
  "us(sturdy)": {
    name: "English (Sturdy)",
    rows: `v m l c p x f o u j
      s t r d y . n a e i
      z k q g w b h ' ; ,`,
  },
  "us(semimak)": {
    name: "English (Semimak)",
    rows: `f l h v z q w u o y
      s r n t k c d e a i ;
      x ' b m j p g , . /`,
  },
  "us(engram)": {
    name: "English (Engram)",
    rows: `[{ 1| 2= 3~ 4+ 5< 6> 7^ 8& 9% 0* ]} /\\
      b y o u '( ") l d w v z #$ @\`
      c i e a ,; .: h t s n q
      g x j k -_ ?! r m f p`,
  },
  "us(hands_down_neu)": {
    name: "English (Hands Down Neu)",
    rows: `\` 1 2 3 4 5 6 7 8 9 0 [ ]
      w f m p v / .: q "< '> z = \\
      r s n t b ,; a e i h j
      x c l d g - u o y k`,
  },
  "us(apt_v3)": {
    name: "English (APT v3)",
    rows: `w g d f b q l u o y
      r s t h k j n e a i ;
      x c m p v z , . ' /`,
  },
  "us(colemak_dh_ortho)": {
    name: "English (Colemak-DH Ortholinear)",
    rows: `q w f p b j l u y ;
      a r s t g m n e i o '
      z x c d v k h , . /`,
  },
  "us(canary_ortho)": {
    name: "English (Canary Ortho)",
    rows: `w l y p b z f o u '
      c r s t g m n e i a
      q j v d k x h / , .`,
  },
  "us(gallium_colstag)": {
    name: "English (Gallium Colstag)",
    rows: `b l d c v j y o u ,
      n r t s g p h a e i /
      x q m w z k f ' ; .`,
  },
};
